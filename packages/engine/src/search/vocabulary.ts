// General English and the usual words of APIs. Items are separated by spaces, and `_` joins the words of a phrase.

/** The items of a line stand for each other. */
export const SYNONYMS = `
create add new make
delete remove destroy erase purge drop
get retrieve read fetch inspect
update modify edit change patch set replace
search find query lookup
list enumerate index
start begin launch run
stop halt terminate kill end
restart reboot
pause suspend freeze
resume unpause unfreeze
cancel abort void revoke
enable activate
disable deactivate
copy duplicate clone
move transfer relocate
restore recover undelete
verify validate check confirm
approve accept
reject decline deny
send submit
download export
upload import
attach link connect associate
detach unlink disconnect dissociate
assign grant
execute exec run invoke trigger
prune clean cleanup
complete finish finalize close
watch monitor stream follow
bulk batch multiple
user member account person
customer client buyer
organization org company enterprise business tenant
group team
permission access privilege
authentication auth login signin
credential secret password
configuration config setting preference option
information info detail
statistics stats metric usage analytics
status state health
history log audit event
article post blog
language locale
version revision
folder directory
file document attachment
image picture photo icon avatar
thumbnail preview
message comment note
conversation thread chat
email mail
notification alert
tag label
task todo job
cluster pool fleet
contact lead
project workspace
board dashboard
chart graph
record row entry
column field
sheet spreadsheet
pipeline workflow
device equipment
domain hostname
region zone
course lesson
student learner
vehicle car
trip journey ride
mailbox inbox
contract agreement
vulnerability advisory
issue ticket bug
repository repo
application app
database db
server host node machine
volume disk storage
url link
webhook hook callback
payment charge transaction
invoice bill
price cost rate
discount coupon promotion voucher
product item goods
order purchase
subscription plan membership
shipment shipping delivery
calendar schedule
appointment meeting booking reservation
limit quota
certificate cert
environment env
template blueprint
error failure
poll survey
reply response answer
创建 新建 新增 添加
删除 移除
查询 获取 查看 搜索 查找
修改 更新 编辑
登录 登陆
`;

/** The verb that opens a request on the left, and on the right what a definition would call that. */
export const VERBS = `
show see view display look describe browse tell_me give_me let_me_see what whose when where why how is are does did has > get list
which > list
check find_out > get status
who > list user member
look_up look_for locate where > search get
register set_up setup spin_up generate issue open start begin write draft book place build establish define provision > create
send post submit announce say upload plan schedule invite run launch deploy file report raise log leave_a ask_for buy > create
set_up setup start > init
save store record put keep > create update upload
give hand let allow > create add assign grant
attach link connect assign join > create add
get_rid throw_away throw_out take_down tear_down take_off take_away take_out take_back wipe discard clear dismiss > delete remove
forget scrap strip empty flush trash kick expel clean_up clear_out free_up get_out > delete remove
stop end kill terminate quit close cancel revoke withdraw call_off shut_down leave lift > delete cancel
detach unlink disconnect unassign unlock unblock unpin unfollow unsubscribe unshare > delete remove
rename adjust alter correct fix tweak amend switch extend increase decrease raise lower mark move rotate reset > update
configure customize overwrite upgrade downgrade promote reassign postpone reschedule reopen close turn > update
make_bigger make_smaller > update resize scale
clean_up clear_out free_up tidy > prune
take_off take_out unplug > detach disconnect
plug hook_up > connect attach
get_out quit exit > leave
give_up > close cancel
end finish > expire close
go_back > rollback revert restore
bring_in > import load
bring_back get_back put_back recover > restore
ask ask_for apply_for > request claim
tell write > message send
grab fetch save > download export pull
kick_off fire > start run trigger create
call > rename
settle > pay
take > create
add enter > join
put_trash move_trash > delete
put > set
collect > capture
`;

/** Everyday words and phrases anywhere in a request. */
export const EVERYDAY = `
how_many count number > count list
how_big how_long how_old > size info
every everything everyone everywhere > list all
rename called named > name
name > rename
turn_on switch_on > enable start
turn_off switch_off shut_down shutdown > disable stop
call_off withdraw back_out > cancel
undo roll_back revert take_back > rollback reverse restore cancel
send_again remind > resend reminder
try_again run_again > retry rerun restart
agree consent sign_off > accept approve
refuse turn_down > reject decline
hand_over > transfer owner
deleted bin recycle > trash
leftover unused inactive stale reclaim > prune
forever for_good > permanent delete
many several lots at_once together > bulk
piece chunk > part
log_in sign_in log_on > login authenticate token session
log_out sign_out > logout revoke session
sign_up enroll onboard > register create
me my myself mine am_i do_i have_i logged_in signed_in > me my current authenticated self
someone somebody anyone teammate colleague coworker employee staff friend > user member
profile > user
shopper payer > customer
seller vendor supplier > merchant account
belong > member membership
block bar blacklist > ban block
whitelist allowlist > allow whitelist allowlist
unblock lift allow_back let_back > unban unlock
mute silence time_out timeout > mute timeout
share give_access > share collaboration permission invite
who_can who_access who_allowed > permission collaborator access member
allowed rights may_i restrict > permission access authorization
admin moderator editor viewer > role permission
invitation > invite
public > share
confidential sensitive > classification security private
api_key > secret token credential
private_message direct_message message_privately > dm
say text announce announcement post chat > message
feedback remark > comment review
rating > review
react like thumbs > reaction emoji
sticky > pin
room chat > channel
server community > guild workspace
vote > poll answer voter
attend going_to rsvp > attendee participant user
money_back give_back pay_back reimburse repay > refund
money cash funds > balance payment amount
how_much > balance amount usage price
earn income profit sales > revenue balance
pay > payment charge checkout
bill > charge
fee > rate price
owe unpaid overdue > invoice balance
withdraw cash_out pay_out > payout
send_money move_money wire > transfer payout
deposit top_up add_money > topup deposit fund
chargeback contest > dispute
credit_card debit_card card > card payment_method
recurring every_month every_year monthly yearly subscribe > subscription
unsubscribe > cancel subscription
promo percent_off > coupon discount promotion
vat > tax
currency > exchange
estimate > quote
sell merchandise > product
buy > order purchase
basket cart > cart checkout
stock > inventory
parcel > shipment package
fraud scam > fraud risk
next future > upcoming
old older earlier previous past > version history
release > version
happen going_on done activity > event log audit
go_wrong problem crash > error event log
ready finished progress go_through > status
lately latest newest last > recent latest
automatic automatically > auto
work_out figure_out compute > calculate
output printed console > log
cpu memory ram > stats resource usage
space > disk storage volume usage
cap maximum allowance > limit quota
alive healthy reachable > ping health status
grow shrink replica bigger smaller more fewer > scale resize
deploy roll_out rollout release ship > deployment release
scheduled periodic every_day every_night every_hour every_week daily nightly timer > cron schedule
command shell terminal > exec
program > process application
extension addon > plugin integration
install > install pull
download > pull content
publish upload > push upload publish
traffic firewall > network ingress
website web_page > site web url
snapshot back_up > backup snapshot
zip tar compress > archive zip
inside contents contain > item content list
protect prevent stop_being stop_from > lock protection restriction
notify tell_when alert > notification webhook
bookmark favorite favourite star > bookmark favorite star
sign signature > sign signature
property attribute field > metadata
keep retain > retention
rule > policy
kind sort category > type class category
difference compare modified > diff change
combine > merge
phone > phone sms
song > track
movie film clip > video
to_do > task
visit visitor > view traffic
holiday vacation day_off > leave absence
salary wage > payroll compensation
newsletter > campaign
nearby directions > location route
weather > forecast
`;
