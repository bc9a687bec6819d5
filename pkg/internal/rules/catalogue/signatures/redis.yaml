# Redis, Valkey, Sentinel and Memcached, and what their clients are told.
apiVersion: why-crash/v1
kind: Rules
signatures:
  # redis/redis, valkey-io/valkey
  - id: redis/aof-damaged
    cause: data-unusable
    rank: 8
    level: fatal
    match:
      - pattern: 'Bad file format reading the append only file(?: (?P<path>[\w./-]+\.aof))?'
        example: '1:M 02 Mar 2024 10:00:00.000 # Bad file format reading the append only file appendonly.aof.1.incr.aof: make a backup of your AOF file'
      - pattern: 'Unexpected end of file reading the append only file(?: (?P<path>[\w./-]+\.aof))?'
        example: '1:M 02 Mar 2024 10:00:00.000 # Unexpected end of file reading the append only file appendonly.aof.'
    summary: 'The append-only file[ `{path}`] is damaged.'
    remedy: >-
      Copy the data folder, then run `redis-check-aof --fix` (or `valkey-check-aof`) on the `.manifest` file, or on the AOF before
      version 7. It drops all writes after the damage.
    nearMiss: '1:M 02 Mar 2024 10:00:00.000 * DB loaded from append only file: 0.1 seconds'
  - id: redis/rdb-newer
    cause: data-unusable
    rank: 8
    level: fatal
    match:
      - pattern: 'Can.t handle RDB format version (?P<format>\d+)'
        example: "1:M 02 Mar 2024 10:00:00.000 # Can't handle RDB format version 12"
    summary: "The saved data has RDB format version {format}, from a newer or different server than this image's."
    remedy: >-
      Go back to the image that wrote it: format 10 is Redis 7.0, 11 is Redis 7.2 or Valkey 8, and 12 is Redis 7.4 or later, which
      Valkey cannot read. If it is only a cache, move the files aside instead.
    nearMiss: '1:M 02 Mar 2024 10:00:00.000 * Loading RDB produced by version 7.2.4'
  - id: redis/rdb-damaged
    cause: data-unusable
    rank: 7
    level: fatal
    match:
      - pattern: 'Short read or OOM loading DB'
        example: '1:M 02 Mar 2024 10:00:00.000 # Short read or OOM loading DB. Unrecoverable error, aborting now.'
      - pattern: 'Wrong signature trying to load DB'
        example: '1:M 02 Mar 2024 10:00:00.000 # Wrong signature trying to load DB from file'
      - pattern: 'Wrong RDB checksum'
        example: '1:M 02 Mar 2024 10:00:00.000 # Wrong RDB checksum expected: (a1b2) but got (c3d4). Aborting now.'
      - pattern: 'Unexpected EOF reading RDB'
        example: '1:M 02 Mar 2024 10:00:00.000 # Unexpected EOF reading RDB file'
      - pattern: 'Internal error in RDB reading'
        example: '1:M 02 Mar 2024 10:00:00.000 # Internal error in RDB reading offset 0, function at rdb.c:3120'
    summary: 'The snapshot (RDB file) is cut short or damaged.'
    remedy: >-
      Restore `dump.rdb` from a backup or a replica. Move it aside only if the data can go: the server then starts empty, and so do its
      replicas.
    nearMiss: '1:M 02 Mar 2024 10:00:00.000 * DB loaded from disk: 0.1 seconds'
  - id: redis/module-data
    cause: data-unusable
    rank: 8
    level: fatal
    match:
      - pattern: 'RDB file contains (?:AUX )?module data'
        example: "1:M 02 Mar 2024 10:00:00.000 # The RDB file contains AUX module data I can't load: no matching module 'scdtype00'"
    summary: 'The saved data needs a module that this server has not loaded.'
    remedy: >-
      Go back to the image that wrote it, such as Redis Stack, or add `loadmodule`. A `command` that replaces the image's entrypoint
      skips its modules.
    nearMiss: "1:M 02 Mar 2024 10:00:00.000 * Module 'search' loaded"
  - id: redis/nodes-conf
    cause: data-unusable
    rank: 8
    level: fatal
    match:
      - pattern: 'corrupted cluster config file'
        example: '1:M 02 Mar 2024 10:00:00.000 # Unrecoverable error: corrupted cluster config file.'
    summary: "This member's cluster state, `nodes.conf`, is damaged or from a newer version."
    remedy: >-
      After a downgrade, go back. Otherwise check that another member serves its slots, move `nodes.conf` aside, and add this member
      again (`CLUSTER FORGET` its old ID, then `CLUSTER MEET`).
    nearMiss: '1:M 02 Mar 2024 10:00:00.000 * No cluster configuration found'
  - id: redis/kernel-check
    cause: host-limit
    rank: 8
    level: fatal
    match:
      - pattern: 'ignore-warnings ARM64-COW-BUG'
        example: '# Redis will now exit to prevent data corruption. Set the following config: ignore-warnings ARM64-COW-BUG'
    summary: 'Redis exits because its test for an ARM64 kernel bug, which can damage background saves, does not pass on this node.'
    remedy: >-
      Upgrade the node's kernel, and Redis too: older releases also exit when the test cannot run. If it saves nothing to disk, set
      `ignore-warnings ARM64-COW-BUG`.
    nearMiss: '* Server initialized'
  - id: redis/node-not-empty
    cause: cluster-membership
    rank: 8
    level: error
    match:
      - pattern: 'Node \S+ is not empty\. Either the node already knows'
        example: '[ERR] Node 10.0.0.4:6379 is not empty. Either the node already knows other nodes or contains some key in database 0.'
    summary: 'The cluster cannot be created, because a node already has keys or belongs to a cluster.'
    remedy: >-
      Check `CLUSTER INFO`: if the cluster exists, skip the create step. Run `FLUSHALL` and `CLUSTER RESET` only on a node whose data
      can go.
    nearMiss: '[OK] All 16384 slots covered.'
  - id: sentinel/master-name
    cause: dns-failed
    rank: 9
    level: fatal
    match:
      - pattern: 'Can.t resolve (?:master )?instance hostname'
        example: "*** FATAL CONFIG FILE ERROR (Redis 7.2.4) ***\nReading the configuration file, at line 2\n>>> 'sentinel monitor shop cache-0.cache 6379 2'\nCan't resolve instance hostname."
    summary: 'Sentinel cannot resolve the host name in its `sentinel monitor` line.'
    remedy: >-
      Check that the name is right, and resolves before its pod is Ready (`publishNotReadyAddresses: true`). Sentinel 6.2 and later also
      need `sentinel resolve-hostnames yes`.
    nearMiss: '1:X 02 Mar 2024 10:00:00.000 # +monitor master shop 10.0.0.4 6379 quorum 2'
  - id: sentinel/config-not-writable
    cause: fs-read-only
    rank: 9
    level: fatal
    match:
      - pattern: 'Sentinel config file {path} is not writable'
        example: '1:X 02 Mar 2024 10:00:00.000 # Sentinel config file /etc/redis/sentinel.conf is not writable: Read-only file system. Exiting...'
    summary: 'Sentinel keeps its state in `{path}`, and cannot write to it.'
    remedy: >-
      Copy the file to a writable volume in an init container, and start Sentinel on the copy. A ConfigMap's mount is always read-only.
    nearMiss: '1:X 02 Mar 2024 10:00:00.000 * Sentinel new configuration saved on disk'
  - id: redis/cluster-down
    cause: dependency-state
    rank: 8
    match:
      - pattern: '\bCLUSTERDOWN\b'
        example: 'ReplyError: CLUSTERDOWN The cluster is down'
    summary: 'The Redis or Valkey cluster answers CLUSTERDOWN: some of its hash slots have no working master.'
    remedy: >-
      Run `CLUSTER NODES` on a member. Bring back any master that is down; if the pods have new IPs, `CLUSTER MEET` them; if no slots are
      assigned, the cluster was never created.
    nearMiss: 'cluster_state:ok'
  - id: redis/protected-mode
    cause: dependency-auth
    rank: 8
    match:
      - pattern: 'DENIED (?:\w+ is )?running in protected mode'
        example: 'ReplyError: DENIED Redis is running in protected mode because protected mode is enabled'
    summary: 'The Redis or Valkey server is in protected mode: it has no password, so it refuses other pods.'
    remedy: 'Set `requirepass` on the server, and give this program that password.'
    example: 'ReplyError: DENIED Running in protected mode because protected mode is enabled and no password is set for the default user.'
    nearMiss: 'protected-mode yes'
  - id: redis/no-password-sent
    cause: dependency-auth
    rank: 8
    match:
      - pattern: '\b(?-i:NOAUTH)\b'
        example: 'ReplyError: NOAUTH Authentication required.'
    summary: 'Redis or Valkey asks for a password, and the program sends none.'
    remedy: >-
      Give the program the server's password from its Secret; in a URL it goes as `redis://:PASSWORD@host`. Sentinel has a password
      setting of its own.
    nearMiss: 'AUTH ok'
  - id: redis/wrong-password
    cause: dependency-auth
    rank: 8
    match:
      - pattern: '\bWRONGPASS\b'
        example: 'ReplyError: WRONGPASS invalid username-password pair or user is disabled.'
      - pattern: 'ERR invalid password'
        example: 'ReplyError: ERR invalid password'
    summary: "Redis or Valkey refuses the program's user name or password."
    remedy: >-
      Compare the pod's password with the server's, also for a trailing newline, and use the user `default` or none unless it has ACL
      users. A server reads a changed Secret only when it restarts.
    nearMiss: 'AUTH ok'
  - id: redis/login-failed
    cause: dependency-auth
    rank: 9
    match:
      - pattern: '\b(?-i:NOAUTH)\b'
        example: |
          AUTH failed: WRONGPASS invalid username-password pair or user is disabled.
          NOAUTH Authentication required.
    with: '\bWRONGPASS\b|ERR invalid password'
    summary: "Redis or Valkey refuses the program's user name or password."
    remedy: >-
      Compare the pod's password with the server's, also for a trailing newline. A server reads a changed Secret only when it restarts.
    nearMiss: 'ReplyError: NOAUTH Authentication required.'
  - id: redis/password-not-wanted
    cause: dependency-auth
    rank: 8
    match:
      - pattern: 'AUTH\b.*(?:no password is set|without any password configured)'
        example: 'ReplyError: ERR AUTH <password> called without any password configured for the default user.'
    summary: 'The program sends a password, and the Redis or Valkey server has none.'
    remedy: "Set that password on the server with `requirepass`, or remove it from the program's settings."
    nearMiss: 'AUTH ok'
  - id: redis/replica
    cause: dependency-state
    rank: 8
    match:
      - pattern: 'READONLY You can.t write against'
        example: "ReplyError: READONLY You can't write against a read only replica."
    summary: 'The program writes to a Redis or Valkey replica.'
    remedy: >-
      Point it at the master's Service. With Sentinel, the Service covers every node, so the client must ask Sentinel (port 26379) for
      the master.
    nearMiss: 'role:master'
  - id: redis/cannot-persist
    cause: dependency-state
    rank: 8
    match:
      - pattern: '\bMISCONF (?:Redis|Valkey|Errors)'
        example: "ReplyError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk."
    summary: 'The Redis or Valkey server refuses writes, because it cannot save to disk.'
    remedy: "The server's own log says why: usually its volume is full or not writable, or it lacks memory to fork."
    nearMiss: 'Background saving terminated with success'
  - id: redis/server-is-cluster
    cause: dependency-state
    rank: 8
    match:
      - pattern: '\bMOVED \d+ \S+:\d+'
        example: 'ReplyError: MOVED 3999 10.0.0.9:6379'
      - pattern: 'SELECT is not allowed in cluster mode'
        example: 'ReplyError: ERR SELECT is not allowed in cluster mode'
    summary: 'The Redis or Valkey server runs in cluster mode, and the program treats it as a single server.'
    remedy: "Turn on the client's cluster mode, with database 0, or give the program a standalone server."
    nearMiss: 'moved 3 keys'
  - id: redis/server-is-standalone
    cause: dependency-state
    rank: 8
    match:
      - pattern: 'instance has cluster support disabled'
        example: 'ReplyError: ERR This instance has cluster support disabled'
    summary: 'The program expects a Redis cluster, and the server is standalone.'
    remedy: "Turn off cluster mode in the program's Redis settings."
    nearMiss: 'cluster_enabled:1'
  - id: redis/command-missing
    cause: dependency-state
    rank: 7
    match:
      - pattern: '\bERR unknown command [`''"](?P<subject>[\w.]+)'
        example: "ReplyError: ERR unknown command 'FT.CREATE', with args beginning with:"
    summary: 'The Redis or Valkey server does not know the command `{subject}`.'
    remedy: >-
      Check that the server is new enough, has the command's module, and has not disabled it (Bitnami's `disableCommands`). Sentinel's
      port serves only Sentinel's commands.
    nearMiss: 'unknown command "serve" for "app"'
  - id: sentinel/no-master
    cause: dependency-state
    rank: 8
    match:
      - pattern: 'No master found for {subject}'
        example: "redis.sentinel.MasterNotFoundError: No master found for 'mymaster'"
      - pattern: 'No such master with that name'
        example: 'ReplyError: ERR No such master with that name'
    unless: 'ConnectionError|TimeoutError|AuthenticationError'
    summary: 'Sentinel names no master for the group[ `{subject}`] that the program asks for.'
    remedy: >-
      Compare the program's master name with `SENTINEL masters` on port 26379, and check there that the master is not flagged down.
    nearMiss: "redis.sentinel.MasterNotFoundError: No master found for 'mymaster' : ConnectionError('refused')"
  # memcached/memcached
  - id: memcached/item-size
    cause: args-invalid
    rank: 8
    level: fatal
    match:
      - pattern: 'Cannot set item size limit higher than 1/2 of memory max'
        example: 'Cannot set item size limit higher than 1/2 of memory max.'
    summary: "Memcached's largest item (`-I`) is more than half of its memory (`-m`)."
    remedy: 'Lower `-I`, or raise `-m` (in megabytes) to at least twice that.'
    nearMiss: 'item size limit is 1m'
  - id: redis/acl-rule
    cause: config-invalid
    rank: 8
    level: fatal
    match:
      - pattern: 'Error loading ACL rule ''(?P<subject>[^''>#]+)'' for the user named ''(?P<user>[^'']+)'''
        example: '1:M 02 Mar 2024 10:00:00.000 # Error loading ACL rule ''+@reed'' for the user named ''shop'': Unknown command or category name in ACL'
    summary: 'Redis refuses the ACL rule `{subject}` of user `{user}`.'
    remedy: 'Correct it. `ACL CAT` lists this version''s categories.'
    nearMiss: 'ACL rules loaded'
  - id: redis/no-port
    cause: config-invalid
    rank: 8
    level: fatal
    match:
      - pattern: 'Configured to not listen anywhere'
        example: '1:M 02 Mar 2024 10:00:00.000 # Configured to not listen anywhere, exiting.'
    summary: 'Redis has port 0 and no socket to listen on.'
    remedy: >-
      Set the port. If it comes from `REDIS_PORT`, a Service named `redis` overwrites that with a `tcp://` address: set it in the pod, or
      set `enableServiceLinks: false`.
    nearMiss: 'Configured to listen on port 6379'
