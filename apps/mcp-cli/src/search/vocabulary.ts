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

/** Everyday words on the left, and on the right what a definition would call that. */
export const EVERYDAY = `
show see view display look describe details what which whose when how_big how_long > get list
who > user member list
give hand > add create assign grant
how_many count number > count list
every everything everyone > list
look_up look_for locate where > search get
register set_up setup spin_up generate issue open start write draft book place build establish define provision > create
set_up setup initialize > init
save store record put > create update upload
get_rid throw_away throw_out take_down tear_down take_off take_away take_out wipe discard clear dismiss forget scrap > delete remove
rename adjust alter correct fix tweak amend switch extend increase decrease raise lower mark > update
rename call > name
name > rename
turn_on switch_on > enable start
turn_off switch_off shut_down shutdown > disable stop
call_off withdraw back_out > cancel
undo roll_back revert take_back > rollback reverse restore cancel
bring_back get_back put_back > restore
deleted bin recycle > trash
leftover unused reclaim free_up tidy > prune
forever good > permanent
many several once > bulk
log_in sign_in log_on > login authenticate token session
log_out sign_out > logout revoke session
sign_up enroll onboard > register create
me my myself mine am_i do_i logged_in signed_in own > me current self authenticated
someone somebody people teammate colleague coworker employee staff > user member
shopper payer > customer
kick expel > delete remove
block bar blacklist > ban block
unblock lift allow_back let_back > unban unlock
mute silence time_out > mute timeout
quit exit > leave
share give_access > share collaboration permission invite
who_see who_access who_edit who_allowed > permission collaborator access member
allowed rights may_i > permission access authorization
invitation > invite
admin moderator > role permission
private_message direct_message > dm
say text tell write announce > message send
say send post submit announce upload plan schedule invite > create
move > update
stop end kill terminate quit > delete cancel
react like thumbs > reaction emoji
sticky > pin
room > channel
server community > guild workspace
vote > poll answer
money_back give_back pay_back reimburse repay > refund
money cash funds > balance payment amount
how_much > balance amount usage price
pay collect > payment charge
bill > charge
withdraw cash_out pay_out > payout
send_money move_money > transfer payout
chargeback contest > dispute
credit_card debit_card card > card payment_method
recurring every_month every_year monthly yearly subscribe > subscription
unsubscribe > cancel delete subscription
promo percent_off > coupon discount promotion
vat > tax
estimate > quote
sell merchandise > product
basket > cart checkout
stock > inventory
fraud scam > fraud risk
next future > upcoming
old older earlier previous past > version history
happened happening done activity > event log audit
lately latest newest last > recent
automatic automatically > auto
work_out figure_out compute > calculate
output printed console > log
cpu memory ram > stats resource usage
space > disk storage usage
alive healthy reachable > ping health status
grow shrink replica bigger smaller more fewer > scale resize
deploy roll_out release ship > deployment release
scheduled periodic every_day every_night every_hour every_week daily nightly timer > cron schedule
command shell terminal > exec
grab > get download pull
publish > push upload
snapshot back_up > backup snapshot
zip tar compress > archive zip
inside contents contain > item content list
protect prevent > lock
notify > notification webhook
bookmark favorite favourite star > bookmark favorite star
sign signature > sign signature
property attribute field > metadata
keep retain > retention
rule > policy
difference compare > diff change
combine > merge
phone > phone sms
weather > forecast
`;
