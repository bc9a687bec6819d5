apiVersion: why-crash/v1
kind: Rules
signatures:
  - id: data/version
    cause: data-unusable
    rank: 7
    level: error
    match:
      - 'database files are incompatible with server|data directory was initialized by PostgreSQL version'
      - 'there appears to be PostgreSQL data in'
      - 'Upgrade (?:after a crash )?is not supported|Unsupported redo log format|Invalid MySQL server (?:downgrade|upgrade)|Cannot (?:upgrade|downgrade) from \d+|Cannot boot server version'
      - '(?:Invalid|Wrong|found an invalid) featureCompatibilityVersion|UPGRADE PROBLEM|too recent to start up on the existing data files|Wrong mongod version|unsupported WiredTiger file version'
      - 'Can.t handle RDB format version'
      - 'cannot (?:downgrade|upgrade) a node from version|IndexFormatToo(?:Old|New)Exception|was created with version \S+ but the minimum compatible|Could not load codec .Lucene'
      - 'cluster cannot be downgraded|invalid downgrade|downgrad\w+ (?:is )?(?:not|un)supported'
      - 'incompatible_feature_flags|required feature flag not enabled|schema_integrity_check_failed'
      - '(?:data|database|store|storage|datadir|on-disk|db)(?: \w+)? (?:version|format) .{0,50}(?:incompatible|not compatible|newer|not supported|unsupported|mismatch|too old|too new)'
      - '(?:incompatible|unsupported|unknown) (?:data|database|store|storage|on-disk|manifest|db)(?: file)? (?:version|format)'
      - '(?:data|database|files?) (?:was|were) (?:created|written) (?:by|with) an? (?:newer|older|different|incompatible)'
      - 'version of the data \(.*\) is higher than'
      - 'upgrading from \S+ to \S+ is not supported|upgrade one major version at a time|required to upgrade to the latest|expected format-type|Unknown xl (?:header|meta) version'
      - 'migration .{0,40}(?:newer|downgrade)|(?:schema|database) (?:version \S+ )?is newer than|Downgrade (?:is not possible|detected)|downgrading the image version is not supported|Unsupported database (?:file )?version|The write format \d+ is (?:smaller|larger)|incompatible (?:\w+ )?(?:data|storage) (?:dir|files?)|store (?:is|was) last used with|too old for running version|Unknown type of (?:journal|record)|Detected unreadable sstables|InfluxDB .*needs? to (?:be )?upgrade'
      - '(?:data(?:base)?|storage|store|db|index|on-disk|directory|cluster)\b.{0,30}\bversion\b.{0,40}\b(?:lower|higher|older|newer|greater|less) than'
      - '(?:data|database|storage)(?: directory)? (?:upgrade|migration) (?:is )?(?:needed|required)|--database\.auto-upgrade'
      - 'Data directory .*(?:has not been|needs to be) (?:upgraded|migrated)|is of a higher version|requires upgrade|Major version upgrade detected|mariadb-upgrade|(?:run|running) mysql_upgrade|found (?:old|legacy) (?:\w+ )?(?:data|storage)|old storage directory|has been (?:upgraded|migrated) (?:by|to) a newer|Your database was created with|Unable to (?:start|upgrade|migrate).{0,60}(?:older|newer|previous) version'
    unless:
      - 'schema version|keyspace'
    summary: 'The data[ in `{path}`] was written by another version of the program, which this one cannot use.'
    advice: 'Go back to the image that wrote the data, and follow the program''s upgrade steps from there.'
    example: 'FATAL:  database files are incompatible with server'
    nearMiss: 'database files are compatible with server'
  - id: data/corrupt
    cause: data-unusable
    rank: 7
    match:
      - 'could not locate a valid checkpoint record|invalid (?:primary|secondary) checkpoint|incorrect checksum in control file|could not open (?:file|directory) "(?P<path>(?:global|pg_\w+|base)[^"]*)": No such|invalid magic number|replication checkpoint has wrong magic|bogus data in lock file|lock file \S+ is empty|is not a valid data directory|requested timeline \d+ is not a child'
      - 'Bad file format reading the append only file(?: (?P<path>[\w./-]+\.aof))?|Short read or OOM loading DB|Wrong signature trying to load DB|Unexpected end of file reading the append only|Wrong RDB checksum|corrupted cluster config file'
      - 'database disk image is malformed|file is (?:encrypted or is )?not a database|SQLITE_CORRUPT'
      - '\bcorrupt(?:ed|ion)?\b|Corrupt\w+Exception|WT_PANIC|WT_TRY_SALVAGE|WiredTiger error.*(?:checksum|illegal file format)'
      - '(?:crc|checksum) (?:mismatch|error|check failed)|(?:invalid|bad|unexpected) checksum'
      - 'failed to (?:find database snapshot file|recover v3 backend)|snap: snapshot file doesn.t exist|wal: (?:file not found|max entry size)|walpb: crc|freepages: failed to get all reachable pages|invalid freelist page|page \d+ already freed|bolt.*invalid database|db file is missing'
      - 'Missing MLOG_CHECKPOINT|log sequence number .* is in the future|Bad magic header in tc log|Can.t init tc log|Table .mysql\.\w+. doesn.t exist|Failed to find valid data directory|Data Dictionary initialization failed'
      - 'No snapshot found, but there are log entries|Unable to load database on disk|The (?:current|accepted) epoch, \S+ is (?:older|less) than'
      - 'CommitLogReadException|Could not read commit log descriptor|TOO_MANY_UNEXPECTED_DATA_PARTS|Suspiciously many \(\d+'
      - 'segments are not sequential|invalid block sequence|not_a_dets_file'
      - 'is not a database cluster directory|could not find the database system|PG_VERSION.? is missing|failed to read .*(?:/_state/|\.st\b)|is of a different size \d+ pages|Header page (?:consists of zero|contains inconsistent)|log file \S+ is of different size|redo log file \S+ .*(?:missing|not found)|Tablespace \S+ was not found|Cannot create redo log files because|Unable to read the storage engine metadata|Failed to read metadata from|unexpected end of (?:file|data) .*(?:wal|segment|snapshot|index)|meta\.json: (?:no such file|unexpected)'
      - '(?:commit|index|applied|term)\S* (?:\S+ )?is out of range \[|raft log .*(?:truncated|lost)|need non-empty snapshot'
      - '(?:pg_control|PG_VERSION|pg_filenode\.map)\W+(?:No such|has wrong)'
      - '\b(?:invalid|bad|broken|malformed|truncated|damaged|unreadable|inconsistent)\b.{0,50}\b(?:storage|state|position|checkpoint|buffer|registry|snapshot|database|data|journal|index|wal|segment|block|chunk|manifest) (?:file|header|chunk)s?\b'
      - '\b(?:storage|state|position|checkpoint|buffer|snapshot|database|data|journal|index|wal|segment) files?\b.{0,80}\b(?:is|are|seems?) (?:invalid|broken|malformed|truncated|damaged|inconsistent)'
      - 'failed to read data from plugin storage'
      - 'Log directory \S+ .*(?:failed|offline)|all log dirs in \S+ have failed|Malformed line in checkpoint file|Found a corrupted|Error while loading log dir|Magic (?:number|byte) .*(?:invalid|mismatch|wrong)|Bad magic|MANIFEST.*(?:missing|not found|unsupported)|CURRENT file|invalid WAL|could not read (?:block|from log segment|file "pg_)|could not access status of transaction|invalid page in block|control file .*(?:wrong|invalid)|no_segment_file|cannot_recover|recovery\.dets|failed to find metadata for existing index|Unable to find metadata for|unexpected folder encountered during data folder upgrade'
      - 'InnoDB: File {path} (?:is too small|was not found)'
    unless:
      - 'corrupt-check|corrupt.check|double free|corrupted (?:size|top size|double-linked)|corrupt jarfile|corruption check'
      - 'permission denied|JAR manifest|syntax error'
    summary: 'The program''s data[ in `{path}`] is corrupt or incomplete.'
    advice: 'Copy the volume before you change anything. Then restore a backup, use the program''s repair tool, or let a replica sync afresh.'
    example:
      - 'PANIC:  could not locate a valid checkpoint record'
      - 'Error: database disk image is malformed'
    nearMiss: 'free(): double free or corruption (out)'
  - id: data/locked
    cause: data-unusable
    rank: 6
    match:
      - 'Unable to lock {path},? error: 11|Can.t lock aria control file'
      - 'lock file {path} already exists'
      - '(?:Unable to|Failed to|Cannot|Could not|Can.t) (?:lock|obtain|acquire|get) (?:\w+ ){0,3}(?:lock (?:on )?file|node locks?|directory lock|file lock|lock on|(?:data )?dir(?:ectory)?|file)\b'
      - 'lock DB directory|DBPathInUse|LockObtainFailedException|OverlappingFileLockException|database is locked|The file is locked|Database may be already in use'
      - '\block\b.*(?:resource temporarily unavailable|already held|held by another)'
      - '(?:another|an other) (?:\w+ ){1,2}is (?:already )?(?:running|using)|(?:locked|in use) by another (?:process|instance)'
      - 'A server is already running\. Check {path}'
      - 'pid ?file .*(?:already exists|exists, |found, ensure)'
      - '\b(?:old|stale|existing|leftover) (?:lock|pid) ?file|Unclean shutdown detected.*repair|Lock file \S+ (?:exists|is held)|DB LOCK|Cannot lock file'
      - 'Underlying file changed by an external force|NativeFSLock|Lock held by'
    unless: 'permission denied|read-only file|no space left|address|\bport\b|dpkg|change ?log lock'
    summary: 'The data[ in `{path}`] is locked: another process uses it, or left its lock behind.'
    advice: 'Make sure that one pod at a time mounts the volume; a Deployment needs the `Recreate` strategy for that.'
    example: 'opening storage failed: lock DB directory: resource temporarily unavailable'
    nearMiss: 'acquired lock on the data directory'
  - id: data/not-empty
    cause: data-unusable
    rank: 6
    match:
      - 'directory {path} exists but is not empty'
      - '--initialize specified but the data directory has files'
      - '(?:data ?dir(?:ectory)?|destination path|target directory|directory|folder) (?:\S+ )?(?:already exists and )?is not (?:an )?empty'
      - 'Found directory {path}, .* is not in the form of topic-partition'
    summary: 'The data folder[ `{path}`] is not empty, and the program will not initialise it.'
    advice: 'If it holds only `lost+found`, use a subfolder, with `subPath` or the program''s own setting. If it holds data, name the folder that has it: a new one would hide it.'
    example: 'initdb: error: directory "/pgdata" exists but is not empty'
    nearMiss: 'directory /pgdata is empty'
  - id: data/unreadable
    cause: data-unusable
    rank: 4
    match:
      - 'Plugin .InnoDB. (?:init function returned error|registration as a STORAGE ENGINE failed)|InnoDB.*Plugin initialization aborted'
      - 'opening storage failed|Fatal error loading the DB|Failed to start up WiredTiger|failed to (?:open|load|replay) (?:the )?(?:wal|tsdb|raft|bolt|leveldb|rocksdb|badger)'
      - 'Mismatching encryption keys|Cannot start node if snitch.s (?:data center|rack)|Cannot change the number of tokens'
      - 'designated data directory {path} is unusable'
      - 'No .meta\.properties. found|No readable meta\.properties'
      - 'unclean (?:exit|shutdown).*repair|needs (?:to be )?(?:repair|recover)|(?:failed|unable) to decrypt|cipher: message authentication failed'
      - 'Unknown/unsupported storage engine: InnoDB'
    summary: 'The program cannot open its stored data[ in `{path}`].'
    example: '[ERROR] Plugin ''InnoDB'' init function returned error.'
    nearMiss: 'InnoDB initialization has ended.'
  - id: cluster/identity
    cause: cluster-membership
    rank: 7
    level: error
    match:
      - 'cluster[ _]?(?:ID|UUID) mismatch|InconsistentCluster(?:Id)?Exception|Invalid cluster\.id in|Incompatible clusterIDs|INCONSISTENT_CLUSTER_ID'
      - 'Cluster ?ID \S+ (?:doesn.t|does not) match|different cluster (?:uuid|id)|belongs to (?:a different|another) cluster|system ID mismatch|database system identifier differs'
      - 'Saved cluster name .* != configured name|Inconsistent(?:Broker|Node)IdException|(?:Configured|Stored) (?:broker|node)[. ]id \d+ doesn.t match|InvalidCookieException'
      - 'inconsistent_cluster|thinks it.s clustered with node'
    summary: 'This member''s stored identity belongs to another cluster than the one that it is told to join.'
    advice: 'The volume is usually left from an earlier installation. Restore the old cluster ID, or give this member empty storage if its data can go.'
    example: 'ERROR request cluster ID mismatch (got 7a1f want 33c0)'
    nearMiss: 'INFO cluster ID is 7a1f'
  - id: cluster/member
    cause: cluster-membership
    rank: 7
    level: error
    match:
      - 'member {subject} has already been bootstrapped'
      - 'member has been permanently removed|(?:been|was) removed from (?:the )?cluster|data-dir used by this member must be removed'
      - 'member count is unequal|error validating peerURLs|unmatched member while checking PeerURLs|couldn.t find local name {subject} in the initial cluster|Peer URLs already exists|re-configuration failed due to not enough started members'
      - 'member \S+ not found in member list|check operator logs for possible scaling problems|\btarget=nil\b'
      - 'My id \d+ not in the peer list|(?:node|broker|member) (?:\S+ )?is not (?:a |an? \w+ )?(?:member|part) of (?:the|this) (?:cluster|replica ?set|group|quorum)'
      - 'A node with address \S+ already exists|DuplicateBrokerRegistration|DUPLICATE_BROKER_REGISTRATION|A broker is already registered on the path|NodeExistsException|node name .*already (?:in use|taken|registered)|This node was decommissioned'
      - 'Node \S+ is not empty\. Either the node already knows|not found in (?:the )?(?:initial )?cluster (?:configuration|members)|(?:ID|name) .{0,40}conflicts with (?:another )?(?:node|member)|is reserved by node|Our replica set config is invalid or we are not a member|NodeNotFound|InvalidReplicaSetConfig|no cluster endpoints|found existing node .* with the same id|--initial-cluster has .* but missing from|initial-cluster must include|must be included in the set of voters|node with the same name .*(?:exists|running)|is already using the IPv[46] address'
      - 'REPLICA_(?:IS_)?ALREADY_EXISTS?|Replica \S+ already exists'
      - 'bad member ID|member (?:\S+ )?not found$|unknown member|removed member'
      - 'Cannot replace (?:a live node|address)|Token \S+ already (?:exists|in use)|already (?:a )?member of (?:a|another|the) cluster|duplicate (?:node|member|server)[ _]?(?:id|name|uuid)|server[_ -]id .*(?:equal|same)|node is already (?:registered|in the cluster)|Unknown node \w{40}|Node password rejected|bootstrap data already found and encrypted with different token'
    summary: 'This member[, `{subject}`,] cannot join: the cluster''s member list does not have it, or has it from an earlier life.'
    advice: 'List the members from a healthy one. Remove this member if it is there, add it again, and start it with empty data as a member of an existing cluster.'
    example:
      - 'fatal: member 8e9e05c52164694d has already been bootstrapped'
      - 'error: member count is unequal'
    nearMiss: 'added member 8e9e05c52164694d to the cluster'
  - id: cluster/no-quorum
    cause: cluster-membership
    rank: 6
    level: error
    confidence: medium
    match:
      - 'not (?:be )?safe to bootstrap|safe_to_bootstrap.{0,10}\b(?:0|1)\b|failed to (?:open gcomm backend connection|reach primary view)'
      - '(?:master|cluster-manager) not discovered(?: or elected)? yet|(?:Master|ClusterManager)NotDiscoveredException|not enough master nodes discovered'
      - 'Unable to gossip with any (?:seeds|peers)|timeout_waiting_for_tables|(?:waiting|Error while waiting) for Mnesia tables'
      - 'No cluster leader|etcdserver: no leader|failed to publish local member to cluster|(?:lost|no|without) quorum(?: [^d]|[^ ]|$)|quorum (?:is )?(?:lost|not (?:met|reached))'
      - '(?:failed|unable) to join (?:the |a |any )?(?:\w+ )?(?:cluster|memberlist|ring|group)|could not (?:join|retrieve) cluster|cannot fetch cluster info from peer'
      - 'Can ?not find (?:a |the )?(?:new )?(?:primary|master) node'
      - 'Invalid challenge reply|Connection attempt from (?:disallowed )?node|Cookie hash mismatch|NotYetInitialized|no replset config has been received|waiting for leader to bootstrap|Failed to form a cluster|too many unhealthy instances in the ring|\bempty ring\b'
      - 'State transfer (?:to|from|request) .*failed|Will never receive state|SST (?:failed|script aborted)|Process completed with error: wsrep_sst|Cannot achieve consistency level|NOT_ENOUGH_REPLICAS|Other bootstrapping/leaving/moving nodes|Unable to contact any seeds|A node required to move the data consistently is down|requested WAL segment \S+ has already been removed|failed to bootstrap (?:from leader|cluster)|There is no (?:ONLINE|active) member|This member has more executed transactions'
    summary: 'This member cannot form or join its cluster: {message}'
    advice: 'Check that the other members run and can reach each other. After a full stop, start from the member with the newest data.'
    example: '[ERROR] WSREP: It may not be safe to bootstrap the cluster from this node.'
    nearMiss: 'INFO joined the cluster'
