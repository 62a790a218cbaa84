// Requests in everyday words, each with a pattern for the `operationId`s that answer it. All are model-labelled.
// The ranking was tuned with `tuning` in view. `heldOut` was only ever scored.

export const tuning = {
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

export const heldOut = {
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
