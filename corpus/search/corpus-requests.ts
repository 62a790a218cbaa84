// Requests in everyday words, each with a pattern for the `operationId`s that answer it. All are model-labelled.
// Most avoid the API's own words on purpose. The ranking was tuned with all of them in view.

const everyday = {
  'stripe.yaml.gz': {
    'give the money back for a charge': /^Post(Refunds|ChargesChargeRefunds?)$/,
    'how much money do I have': /^GetBalance$/,
    'stop billing someone every month': /^Delete(CustomersCustomer)?SubscriptionsSubscriptionExposedId$/,
    'email the bill to the customer': /^PostInvoicesInvoiceSend$/,
    'make a 20% off discount': /^Post(Coupons|PromotionCodes)$/,
    'look up a customer by email address': /^GetCustomers(Search)?$/,
    'send my funds to my bank': /^PostPayouts$/,
  },
  'box.json.gz': {
    'who can see this folder': /^get_folders_id_collaborations$/,
    'bring back a file I deleted': /^post_files_id$/,
    "what's inside this folder": /^get_folders_id_items$/,
    'rename a document': /^put_files_id$/,
    'get a contract signed': /^post_sign_requests$/,
    'which account am I logged in as': /^get_users_me$/,
    'give a colleague access to a folder': /^post_collaborations$/,
  },
  'discord.json.gz': {
    'say something in a channel': /^create_message$/,
    'kick someone out of the server': /^delete_guild_member$/,
    'put a thumbs up on a post': /^add_my_message_reaction$/,
    'change the nickname of a person': /^update_(my_)?guild_member$/,
    'which servers am I in': /^list_my_guilds$/,
    'let a banned person come back': /^unban_user_from_guild$/,
  },
  'kubernetes.json.gz': {
    'see what a pod printed': /^readCoreV1NamespacedPodLog$/,
    'run more copies of a deployment': /^(patch|replace)\w+NamespacedDeploymentScale$/,
    'which machines are in the cluster': /^listCoreV1Node$/,
    'run a job every night': /^create\w+NamespacedCronJob$/,
    'store a password for my app': /^createCoreV1NamespacedSecret$/,
    'get rid of a namespace': /^deleteCoreV1Namespace$/,
  },
  'docker-engine.yaml': {
    'what containers are running': /^ContainerList$/,
    'download an image from the registry': /^ImageCreate$/,
    'how much memory is a container using': /^ContainerStats$/,
    'free up space taken by old images': /^ImagePrune$/,
    'run a shell command in a container': /^(ContainerExec|ExecStart)$/,
    'is the daemon alive': /^SystemPing/,
  },
};

const further = {
  'stripe.yaml.gz': {
    'which cards has this customer saved': /^Get(CustomersCustomer(Cards|PaymentMethods|Sources)|PaymentMethods)$/,
    'respond to a chargeback with evidence': /^Post(DisputesDispute|ChargesChargeDispute)$/,
    'what will the next invoice look like': /^GetInvoicesUpcoming/,
    'add something new to sell': /^PostProducts$/,
    'get notified at my URL when things happen': /^PostWebhookEndpoints$/,
    'take the money that was put on hold': /^Post(ChargesCharge|PaymentIntentsIntent)Capture$/,
    'move a subscriber to a different plan':
      /^Post((CustomersCustomer)?SubscriptionsSubscriptionExposedId|SubscriptionItemsItem)$/,
  },
  'box.json.gz': {
    'make a public link for a file': /^put_files_id#add_shared_link$/,
    'see earlier revisions of a document': /^get_files_id_versions$/,
    'find files that mention a word': /^get_search$/,
    'leave a note on a file': /^post_comments$/,
    'put a person in a team': /^post_group_memberships$/,
    'what is in the recycle bin': /^get_folders_trash_items$/,
    'save a file to my computer': /^get_files_id_content$/,
  },
  'discord.json.gz': {
    'read the recent chat in a channel': /^list_messages$/,
    'open a private conversation with a user': /^create_dm$/,
    'make someone a moderator': /^add_guild_member_role$/,
    'wipe lots of messages at once': /^bulk_delete_messages$/,
    'get a link so friends can join': /^create_channel_invite$/,
    'fix a typo in what I sent': /^update_message$/,
  },
  'kubernetes.json.gz': {
    'show all the pods everywhere': /^listCoreV1PodForAllNamespaces$/,
    'open a shell inside a pod': /^connectCoreV1(Get|Post)NamespacedPodExec$/,
    'go back to the previous version of a deployment': /^create\w+NamespacedDeploymentRollback$/,
    'change a value in a config map': /^(patch|replace)CoreV1NamespacedConfigMap$/,
    'ask for some disk storage': /^createCoreV1NamespacedPersistentVolumeClaim$/,
    'what happened recently in this namespace': /^list\w+NamespacedEvent$/,
  },
  'docker-engine.yaml': {
    'shut a container down': /^Container(Stop|Kill)$/,
    'copy files into a container': /^PutContainerArchive$/,
    'upload my image to Docker Hub': /^ImagePush$/,
    'sign in to a registry': /^SystemAuth$/,
    'how much disk is docker taking': /^SystemDataUsage$/,
    'which processes are inside a container': /^ContainerTop$/,
  },
};

/** Written for operations that were drawn at random, where the others were written for common wishes. */
const sampled = {
  'stripe.yaml.gz': {
    'show me this credit note': /^GetCreditNotesId$/,
    'turn off a promo code': /^PostPromotionCodesPromotionCode$/,
    'correct the details of a person on a connected account': /^PostAccountsAccount(Persons|People)Person$/,
    'find the charges above 100 dollars': /^GetCharges(Search)?$/,
    'set up a new monthly plan': /^Post(Plans|Prices)$/,
    'how is my outbound transfer doing': /^GetTreasuryOutboundTransfersOutboundTransfer$/,
  },
  'box.json.gz': {
    'ask a colleague to do this task': /^post_task_assignments$/,
    'send the next piece of a big upload': /^put_files_upload_sessions_id$/,
    'where does this webhook point': /^get_webhooks_id$/,
    'how big is this folder': /^get_folders_id$/,
    'get rid of a retention policy': /^delete_retention_policies_id$/,
    'what has been shared with this group': /^get_groups_id_collaborations$/,
  },
  'discord.json.gz': {
    'open a lobby for a match': /^(create_lobby|create_or_join_lobby)$/,
    'read a message that a webhook posted': /^get_(original_)?webhook_message$/,
    'take someone out of a thread': /^delete_thread_member$/,
    'plan a game night on the server': /^create_guild_scheduled_event$/,
    'show that the bot is typing': /^trigger_typing_indicator$/,
    'which invite links does this channel have': /^list_channel_invites$/,
  },
  'kubernetes.json.gz': {
    'which API versions does the cluster support': /^get(Core)?APIVersions$/,
    'check whether a user is allowed to do something': /^createAuthorizationV1\w*SubjectAccessReview$/,
    'raise the quota of a namespace': /^(patch|replace)CoreV1NamespacedResourceQuota$/,
    'register an extra API service': /^createApiregistration\w+APIService$/,
    'add pods automatically when the load goes up': /^create\w+NamespacedHorizontalPodAutoscaler$/,
    'restrict network traffic between pods': /^create\w+NamespacedNetworkPolicy$/,
  },
  'docker-engine.yaml': {
    'which services are there': /^ServiceList$/,
    'put a container on hold for a moment': /^ContainerPause$/,
    'switch a plugin off': /^PluginDisable$/,
    'tell me everything about this container': /^ContainerInspect$/,
    'throw away a container': /^ContainerDelete$/,
    'when was this secret last changed': /^SecretInspect$/,
  },
};

/** By file of the corpus. */
export const corpusRequests = Object.fromEntries(
  Object.keys(everyday).map((file) => [file, { ...everyday[file], ...further[file], ...sampled[file] }]),
);
