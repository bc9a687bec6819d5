apiVersion: why-crash/v1
kind: Rules
signatures:
  - id: fs/disk-full
    cause: disk-full
    rank: 9
    level: error
    match:
      - pattern: 'no space left on device'
        example: "OSError: [Errno 28] No space left on device: '/data/spool/42'"
      - pattern: 'disk quota exceeded'
        example: 'write /data/a.db: disk quota exceeded'
      - pattern: '\bEDQUOT\b'
        example: 'Error: EDQUOT: disk quota exceeded, write'
      - pattern: '\bENOSPC\b'
        example: 'Error: ENOSPC: no space left on device, write'
      - pattern: '(?:disk|volume|storage|file ?system) (?:is )?full\b'
        example: 'sqlite3.OperationalError: database or disk is full'
      - pattern: 'out of disk space'
        example: 'E STORAGE [initandlisten] exception in initAndListen: OutOfDiskSpace: out of disk space'
      - pattern: '(?:not enough|insufficient|no free|low) (?:free )?(?:disk|storage) space'
        example: 'Error: Not enough free disk space'
      - pattern: 'not enough space on the disk'
        example: 'System.IO.IOException: There is not enough space on the disk.'
      - pattern: 'Err(?:code|no)\W{1,3}28\b'
        example: 'OSError: [Errno 28] No space left on device'
      - pattern: 'error (?:number )?28\b.*(?:engine|file|space)'
        example: '[ERROR] Got error 28 from storage engine'
      - pattern: 'database space exceeded'
        example: 'Error: etcdserver: mvcc: database space exceeded'
      - pattern: 'NOT_ENOUGH_SPACE'
        example: '<Error> Application: DB::Exception: Cannot reserve 1.00 MiB. (NOT_ENOUGH_SPACE)'
      - pattern: 'minimum free (?:drive|disk) threshold'
        example: 'Error: Storage backend has reached its minimum free drive threshold.'
      - pattern: 'no free disk space for WAL'
        example: '{"level":"error","msg":"Detected low-disk space condition","error":"no free disk space for WALs"}'
      - pattern: 'flood.stage (?:disk )?watermark'
        example: 'ERROR flood stage disk watermark [95%] exceeded'
      - pattern: 'disk (?:usage|space) (?:is )?(?:exceeded|too (?:low|high))'
        example: 'ERROR disk usage exceeded flood-stage watermark'
      - pattern: 'free disk space is insufficient'
        example: 'ERROR Free disk space is insufficient. Free bytes: 40. Limit: 50000000'
    unless:
      - 'inotify|file watchers|watch '
      - 'semget|shmget|shared memory segment|create semaphores'
      - 'keyring|cgroup'
      - 'errors\.DiskFull|XMinioStorageFull|SQLSTATE\W{1,2}53100'
    summary: 'A volume is full[: there is no space left for `{path}`].'
    advice: 'Grow the volume or free space on it. If `df -h` shows room, it is out of inodes: see `df -i`.'
    nearMiss:
      - 'Error: ENOSPC: System limit for number of file watchers reached'
      - 'FATAL:  could not create semaphores: No space left on device'
      - 'psycopg.errors.DiskFull: could not extend file "base/5/77": No space left on device'
      - 'Error: unable to join session keyring: unable to create session key: disk quota exceeded'
  - id: fs/server-disk-full
    cause: disk-full
    rank: 9
    match:
      - pattern: 'errors\.DiskFull|XMinioStorageFull|SQLSTATE\W{1,2}53100'
        example: 'psycopg.errors.DiskFull: could not extend file "base/5/77": No space left on device'
    summary: 'The database or storage server that the program uses is out of space.'
    remedy: >-
      Grow that server's volume or free space on it, not this pod's. If it names a shared memory segment, enlarge that server's `/dev/shm`.
    nearMiss: 'write /data/a: no space left on device'
  - id: fs/read-only
    cause: fs-read-only
    rank: 8
    match:
      - pattern: 'read-?only file ?system'
        example: "mkdir: cannot create directory '/var/cache/app': Read-only file system"
      - pattern: '\bEROFS\b'
        example: "Error: EROFS: read-only file system, open '/app/cache.json'"
      - pattern: 'ReadOnlyFileSystemException'
        example: 'java.nio.file.ReadOnlyFileSystemException'
      - pattern: 'Err(?:code|no)\W{1,3}30\b'
        example: "mysqld: Can't create/write to file '/tmp/ibXk2' (Errcode: 30)"
    unless: '/proc/sys/'
    summary: 'The program writes to[ `{path}`, on] a read-only file system.'
    advice: 'With `readOnlyRootFilesystem`, mount a writable volume where the program writes. If a ConfigMap or Secret is mounted there, write elsewhere.'
    nearMiss:
      - 'INFO opened the index read-only'
      - 'Error: open /proc/sys/net/ipv4/ip_forward: read-only file system'
  - id: fs/mounted-file
    cause: fs-read-only
    rank: 5
    confidence: medium
    match:
      - pattern: '(?:rename|move|remove|unlink|replace|mv:|rm:).*(?:device or resource busy|\bEBUSY\b)'
        example: "mv: cannot move '/tmp/a' to '/etc/app.conf': Device or resource busy"
      - pattern: 'EBUSY.*(?:rename|unlink|rmdir)'
        example: "Error: EBUSY: resource busy or locked, rename '/app/config.tmp' -> '/app/config.json'"
    summary: 'The program tries to replace or remove a path that is itself a mount[, at or beside `{path}`].'
    advice: 'A file that is mounted by itself cannot be replaced, as `sed -i` does. Mount it elsewhere, and copy it into place at the start.'
    nearMiss: 'open /dev/ttyS0: device or resource busy'
  - id: fs/no-temporary-folder
    cause: fs-read-only
    rank: 6
    confidence: medium
    match:
      - pattern: 'No usable temporary directory found in \W*(?P<path>/[\w/.-]*)'
        example: "FileNotFoundError: [Errno 2] No usable temporary directory found in ['/tmp', '/var/tmp', '/app']"
    summary: 'The program can write to none of its temporary folders, such as `{path}`: the root file system is most likely read-only.'
    advice: 'Mount an `emptyDir` volume at `{path}`.'
    nearMiss: 'using the temporary directory /tmp'
  - id: fs/permission
    cause: fs-permission
    rank: 6
    match:
      - pattern: 'permission denied'
        example: 'open /data/state.db: permission denied'
      - pattern: '\bEACCES\b'
        example: '2024-01-01 10:00:00.1+00:00 [error] <0.132.0> Error when reading /var/lib/rabbitmq/.erlang.cookie: eacces'
      - pattern: 'kind: PermissionDenied'
        example: 'Error: Os { code: 13, kind: PermissionDenied, message: "Permission denied" } at /data/wal'
      - pattern: 'AccessDeniedException(?:: |\[)(?P<path>[./][^\s:\]]*)'
        example: 'Likely root cause: java.nio.file.AccessDeniedException: /usr/share/elasticsearch/data/node.lock'
      - pattern: 'Access to the path {path} is denied'
        example: "System.UnauthorizedAccessException: Access to the path '/app/keys' is denied."
      - pattern: '(?:ch(?:own|mod|grp)|changing (?:ownership|permissions|group)|could not change permissions)\b.*operation not permitted'
        example: "chown: changing ownership of '/data': Operation not permitted"
      - pattern: '(?:preserving (?:times|permissions)|utime|mkdir|open|unlink|rename|symlink)\b.*operation not permitted'
        example: "cp: preserving times for '/data/seed': Operation not permitted"
      - pattern: '(?:Errno 1\] |EPERM: )operation not permitted.*?(?P<path>/[^\s''"]+)'
        example: "PermissionError: [Errno 1] Operation not permitted: '/data/cache'"
      - pattern: 'FileSystemException: (?P<path>/[^\s:]+): Operation not permitted'
        example: 'java.nio.file.FileSystemException: /data/cache: Operation not permitted'
      - pattern: '(?:Err(?:code|no)|error number|os error)\W{1,3}13\b'
        example: 'Error: cannot use [/var/opt/db/system]. Errno [13]'
      - pattern: 'Insufficient permissions? (?:for|to (?:open|read|write))'
        example: 'Error: Insufficient permissions for writing to /data/cache'
      - pattern: '(?:open|write|read|create|mkdir|access)\w* .{0,120}\bAccess is denied'
        example: 'Error: open C:\data\cache: Access is denied.'
      - pattern: 'UnauthorizedAccessException'
        example: 'Unhandled exception. System.UnauthorizedAccessException: Attempted to perform an unauthorized operation.'
      - pattern: 'file\.AccessDeniedException'
        example: 'java.nio.file.AccessDeniedException: data'
      - pattern: 'PermissionDenied, \S'
        example: 'Error: Custom { kind: PermissionDenied, error: "the cache folder" }'
    unless:
      - 'connect EACCES [\d:]|dial (?:tcp|udp).*permission denied'
      - '\b403\b.{0,20}permission denied|permission denied on (?:resource|project)'
      - 'permission denied (?:for|to) (?:table|schema|database|relation|sequence|function|create|set|view|materialized|grant|alter|drop|language)'
      - 'Permission denied: user=\S+ access='
      - 'publickey|please try again'
      - 'code = PermissionDenied|\* permission denied'
    summary: 'The container''s user has no permission for[ `{path}`,] a file or folder that the program needs.'
    advice: 'Find the path, and compare its owner (`ls -ln`) with the container''s user. On a PVC, `fsGroup` gives access. If it is in the image, mount a volume where the program writes, or change the build or `runAsUser`.'
    example: "chown: changing ownership of '/var/lib/app': Operation not permitted"
    nearMiss:
      - 'Error: connect EACCES 10.0.4.4:5432'
      - 'PermissionDenied: 403 Permission denied on resource project shop'
      - 'ERROR: permission denied for schema public'
      - 'ERROR: permission denied for view totals'
      - 'AccessControlException: Permission denied: user=etl, access=WRITE, inode="/jobs"'
      - 'git@git.example.com: Permission denied (publickey).'
      - 'Error: rpc error: code = PermissionDenied desc = permission denied'
  - id: fs/not-writable
    cause: fs-permission
    rank: 5
    match:
      - pattern: '(?:is not|isn.t|are not|not|must be|needs to be|should be|non-?) ?(?:writ[e]?able|readable)\b'
        example: 'Error: data folder /srv/data is not writable'
      - pattern: '(?:no|not have|n.t have|lacks?|insufficient|missing|without) (?:the )?(?:\w+[ /]){0,3}(?:write|read) (?:permissions?|access)'
        example: "Error: You don't have write permissions for the /usr/local/bundle directory."
      - pattern: '(?:not have|n.t have|no|insufficient|lacks?) (?:the |enough |sufficient )?(?:permissions?|rights|access rights) to (?:write|read|create|access|the dir)'
        example: 'Error: You do not have permission to write to this directory!'
      - pattern: 'attempt to write a readonly database'
        example: 'sqlite3.OperationalError: attempt to write a readonly database'
      - pattern: 'read-only directory'
        example: 'E STORAGE [initandlisten] IllegalOperation: Attempted to create a lock file on a read-only directory: /data/db'
      - pattern: 'file access denied'
        example: 'ERROR Unable to initialize backend: file access denied'
      - pattern: 'Wrong volume permissions'
        example: 'Can not write to /var/jenkins_home/copy_reference_file.log. Wrong volume permissions?'
      - pattern: 'Can not write to /'
        example: 'Can not write to /var/jenkins_home/copy_reference_file.log. Wrong volume permissions?'
      - pattern: '(?:check|fix|wrong|incorrect|bad) (?:the |your )?(?:file|folder|directory|volume) (?:permissions|ownership)'
        example: 'Can not write to /var/jenkins_home/copy_reference_file.log. Wrong volume permissions?'
      - pattern: '(?:ensure|make sure|check) .{0,60}(?:is |are )(?:writ[e]?able|readable)(?: by|\W*$)'
        example: 'PHP Fatal error:  Please make sure that /var/www/storage is writable'
      - pattern: '(?:ensure|make sure|check|verify) .{0,60}(?:has|have) (?:\w+ ){0,3}(?:write|read.write) (?:permissions?|access)'
        example: 'Failed to auto generate config for mail, make sure the directory has write permission.'
      - pattern: 'does not have the access rights to'
        example: '[ERROR] InnoDB: The error means mysqld does not have the access rights to the directory.'
      - pattern: '(?:(?:^|[\s\x22''\[(])/\w\S*|directory|folder|file|path) is not accessible'
        example: 'ERROR: /usr/share/elasticsearch/data is not accessible'
      - pattern: 'needs? write (?:access|permission)'
        example: 'Error: the exporter needs write access to /srv/out'
      - pattern: '\bunwritable\b'
        example: 'the cache folder is unwritable'
    unless:
      - 'write (?:access|permission).{0,20}\b(?:repo|repository|bucket|registry|topic)\b(?:$|[^/])'
      - '\b(?:(?:bucket|topic|queue|table|index) \S+|stream|socket|channel|writer) is not (?:writ|read)'
    summary: 'The container''s user may not write or read[ `{path}`,] a file or folder that the program needs.'
    advice: 'Find the path, and compare its owner (`ls -ln`) with the container''s user. On a PVC, `fsGroup` gives access. If it is in the image, mount a volume where the program writes, or change the build or `runAsUser`.'
    nearMiss:
      - 'ERROR Database at db:5432 is not accessible'
      - 'FATAL bucket "backups" is not writable'
      - 'data folder /srv/data is writable'
      - 'Error: the token needs write access to the repository'
  - id: fs/owner-or-mode
    cause: fs-permission
    rank: 7
    level: error
    match:
      - pattern: '{path}.{0,20} exists? without desired file permission'
        example: 'cannot access data directory: directory "/var/lib/etcd","drwxr-xr-x" exist without desired file permission "-rwx------".'
      - pattern: '{path} has (?:wrong ownership|invalid permissions|group or world access|insecure permissions)'
        example: 'FATAL:  data directory "/pgdata" has invalid permissions'
      - pattern: 'permissions (?:\d+ )?(?:on|for) {path} are too open'
        example: "Permissions 0644 for '/keys/id_rsa' are too open."
      - pattern: '(?:Cookie file|file) {path} must be (?:accessible by owner only|owned by)'
        example: '[error] Cookie file /var/lib/rabbitmq/.erlang.cookie must be accessible by owner only'
      - pattern: 'config file \({path}\) (?:must be owned by|can only be writable by)'
        example: 'Exiting: error loading config file: config file ("/etc/filebeat.yml") must be owned by the user identifier (uid=0) or root'
      - pattern: 'detected dubious ownership in repository at {path}'
        example: "fatal: detected dubious ownership in repository at '/repo'"
      - pattern: 'does not match the owner of the data'
        example: '<Error> Application: DB::Exception: Effective user of the process (root) does not match the owner of the data (clickhouse).'
      - pattern: 'UNPROTECTED PRIVATE KEY FILE'
        example: '@         WARNING: UNPROTECTED PRIVATE KEY FILE!          @'
      - pattern: 'bad ownership or modes'
        example: 'fatal: bad ownership or modes for chroot directory "/home/shop"'
      - pattern: '{path} (?:is|are) (?:not owned by|owned by \S+,? but)'
        example: '[err] /var/lib/tor is not owned by this user (root, 0) but by tor (100).'
      - pattern: '{path} (?:must|should|needs to) be owned by'
        example: '/run/sshd must be owned by root and not group or world-writable.'
      - pattern: 'exists?, but the permission is'
        example: 'directory "/data" exists, but the permission is "drwxr-xr-x"'
      - pattern: 'must not be (?:world|group)[- ](?:writ|read)able'
        example: 'the key file must not be world-readable'
    unless: 'recommended permission'
    summary: 'The program refuses the owner or mode of[ `{path}`,] one of its files or folders.'
    advice: 'Give it the owner and mode that the message asks for, before the program starts.'
    nearMiss:
      - 'fixing permissions on existing directory /pgdata ... ok'
      - 'directory "/data" exist, but the permission is "drwxr-xr-x". The recommended permission is "-rwx------"'
  - id: fs/cannot-create
    cause: fs-permission
    rank: 4
    match:
      - pattern: 'unable to open database file'
        example: 'sqlite3.OperationalError: unable to open database file'
      - pattern: 'SQLITE_CANTOPEN'
        example: 'Error: SQLITE_CANTOPEN: unable to open database file'
      - pattern: '{cannot} (?:create|make|write(?: to)?) (?:\w+ ){0,3}(?:dir(?:ectory|ectories)?|folder|(?:lock|pid|log|temp(?:orary)?) ?file)\b'
        example: 'initdb: error: could not create directory "/var/lib/postgresql/data/pg_wal"'
      - pattern: 'Unable to create tempDir'
        example: 'org.springframework.boot.web.server.WebServerException: Unable to create tempDir. java.io.tmpdir is set to /tmp'
      - pattern: 'could not find a temporary directory'
        example: 'ArgumentError: could not find a temporary directory'
      - pattern: '{cannot} (?:\w+ or )?write (?:to|into|in) (?:the )?(?:\w+ ){0,2}(?:dir(?:ectory)?|folder|volume|"?\.?/)'
        example: 'FATAL: the user 1000 cannot write to /data'
      - pattern: '(?:directory|folder) (?:\S+ )?(?:could|can) ?not be created'
        example: 'Error: The temporary directory could not be created.'
    unless:
      - 'no such file|file exists|not a directory'
      - 'deadline exceeded|timed? ?out|connection re'
    summary: 'The program cannot create or open[ `{path}`,] its working files, most likely for lack of permission.'
    advice: 'The folder must exist, and the container''s user must be able to write to it. Mount a writable volume there, or correct the path.'
    nearMiss:
      - 'Error: failed to create directory for tenant: context deadline exceeded'
      - 'created directory /data'
      - "mkdir: cannot create directory '/data/cache': File exists"
  - id: file/missing
    cause: file-missing
    rank: 5
    match:
      - pattern: '[/.]\w.*no such file or directory'
        example: 'open /etc/app/tls.key: no such file or directory'
      - pattern: 'no such file or directory.*[/.]\w'
        example: "npm ERR! enoent ENOENT: no such file or directory, open '/app/package.json'"
      - pattern: 'create (?P<path>/[^\s:]+): (?:nonexistent directory|directory nonexistent)'
        example: ["sh: can't create /srv/uploads/a: nonexistent directory", 'sh: 1: cannot create /srv/uploads/a: Directory nonexistent']
      - pattern: '\bENOENT\b.*/'
        example: "npm ERR! enoent ENOENT: no such file or directory, open '/app/package.json'"
      - pattern: '(?:FileNotFound|NoSuchFile|DirectoryNotFound)(?:Exception|Error)\b'
        example: 'java.nio.file.NoSuchFileException: /etc/shop/keys.json'
      - pattern: '(?:file|directory|folder|path|dir|script|certificate|keystore|chart)\b:? {path},? (?:\w+ )?(?:(?:is |was )?{absent}|(?:could|can) ?not be found|is missing|not exist)'
        example: 'Error: file /etc/shop/keys.json does not exist'
      - pattern: '(?:file|directory|folder|path) (?:{absent}|is missing)\W+?(?:\w+ ){0,2}(?P<path>[\w.-]*/[^\s"''`,\])]+|[\w-]+\.\w{2,10}\b)'
        example: 'Error: File not found: /etc/shop/keys.json'
      - pattern: '(?:{cannot}|did not) (?:find|locate) (?:\w+ ){0,4}(?:file|directory|folder|path)\b'
        example: 'E0101 10:00:00.000000 1 server.cc:100] Could not find base path /models/resnet for servable resnet'
      - pattern: '(?:^|[\s"''`\[])(?P<path>/[\w.-]+(?:/[\w.@-]+)*/?)\W{0,2} (?:does not exist|doesn.t exist|not found|is missing|was not found|is not a (?:file|directory))'
        example: "RuntimeError: Directory '/app/static' does not exist"
      - pattern: '(?:Unable to access jarfile|Could not open input file:|Error opening zip file or JAR manifest missing :) (?P<path>\S+)'
        example: 'Error: Unable to access jarfile app.jar'
      - pattern: 'Cannot find module .(?P<path>/[^''"]+)'
        example: "Error: Cannot find module '/app/dist/main.js'"
      - pattern: 'Config File {path}? ?.*Not Found in'
        example: 'Error: Config File "config" Not Found in "[/etc/shop]"'
      - pattern: 'cannot be (?:opened|resolved to \w+(?: \w+)*) because it does not exist'
        example: 'java.io.FileNotFoundException: class path resource [keys.json] cannot be opened because it does not exist'
      - pattern: '(?:cannot open|can.t open) {path}: No such file'
        example: "sh: can't open '/run.sh': No such file or directory"
      - pattern: '(?:Could not find a production build in the|The application) {path} (?:directory|does not exist)'
        example: "Error: Could not find a production build in the '.next' directory."
      - pattern: '(?:{config}|certificate|key|credentials?|licen[cs]e) file (?:\S+ )?(?:was |is )?(?:not found|missing|does not exist)'
        example: 'Error: configuration file not found'
      - pattern: '\b(?:no|missing) (?:\w+ )?{config} file'
        example: 'Error: no configuration file provided: not found'
      - pattern: 'Failed opening required {path}'
        example: "PHP Fatal error:  Uncaught Error: Failed opening required '/var/www/vendor/autoload.php' (include_path='.') in /var/www/artisan:18"
      - pattern: 'Could not locate (?P<path>Gemfile)'
        example: 'Could not locate Gemfile or .bundle/ directory'
      - pattern: 'No such file:? (?P<path>/[\w./+-]*\w)$'
        example: 'ERROR No such file /srv/cart-1.4.jar'
      - pattern: 'No such file - {path}'
        example: 'Could not load database configuration. No such file - ["config/database.yml"]'
      - pattern: '(?P<path>[\w.-]+) file (?:is missing|does not exist|not found)\b'
        example: 'Caused by: java.lang.IllegalArgumentException: myid file is missing'
      - pattern: '\bNo .?(?P<path>[\w-]+\.(?:ya?ml|json|conf|toml|xml|jar|pem|env)).? (?:file )?(?:was )?found'
        example: "Error: No 'package.json' file found"
      - pattern: '{path} does not appear to have a file named'
        example: 'OSError: /models/base does not appear to have a file named config.json.'
      - pattern: 'Module not found .(?P<path>(?:file://)?[\w./-]+\.[cm]?[jt]sx?)\b'
        example: 'error: Module not found "app/server.ts"'
      - pattern: 'execute a \.NET program, but dotnet-(?P<path>\S+) does not exist'
        example: '* You intended to execute a .NET program, but dotnet-/srv/Cart.dll does not exist.'
      - pattern: '\bmissing (?:\w+ ){0,3}(?:directory|folder|file):? (?P<path>/[\w./-]*\w)'
        example: 'Missing privilege separation directory: /run/sshd'
      - pattern: '^>>> .dir .(?P<path>/[^\x22]+).*\nNo such file'
        example: "Reading the configuration file, at line 3\n>>> 'dir \"/data/redis\"'\nNo such file or directory"
      - pattern: '(?:file|directory|folder) ["''`](?P<path>[\w.-]+)["''`] (?:does not|doesn.t) exist'
        example: 'ERROR Data folder ''storage'' doesn''t exist.'
    unless:
      - '\b(?-i:GET|POST|PUT|DELETE) /\S* not found'
      - '\b(?:secret|vault|znode|zookeeper|url|api) path \S+ (?:not found|does not exist)'
      - 'FileNotFoundException: https?://'
      - '\.sock\b|\.s\.PGSQL|dial unix'
      - '^\W*(?:re)?creat(?:ing|ed) (?:\w+ )?missing [\w ]+:? \S+$|\bmissing [\w ]+:? /\S+ \W*(?:creating|will create) it\W*$'
      - 'find a temporary directory'
    summary: 'A file or folder that the program needs is not there[: `{path}`].'
    nearMiss:
      - 'Error: GET /api/v1/tenants not found'
      - 'Error: secret path kv/data/shop not found'
      - 'java.io.FileNotFoundException: https://repo.example.com/app.xml'
      - 'dial unix /run/agent.sock: connect: no such file or directory'
      - 'Creating missing cache directory /var/cache/shop'
      - 'Missing spool directory /var/spool/shop, creating it'
      - 'ArgumentError: could not find a temporary directory'
  - id: file/missing-unnamed
    cause: file-missing
    rank: 4
    match:
      - pattern: 'no such file'
        example: 'Error: No such file or directory (os error 2)'
      - pattern: '\benoent\b'
        example: 'npm ERR! code ENOENT'
      - pattern: 'file not found'
        example: 'Error: file not found'
      - pattern: 'file does not exist'
        example: 'Error: loading the keys: file does not exist'
      - pattern: 'kind: NotFound'
        example: 'Error: Os { code: 2, kind: NotFound }'
      - pattern: 'cannot find the (?:file|path) specified'
        example: 'Error: The system cannot find the path specified.'
      - pattern: '{cannot} (?:open|read|access|stat) (?:\w+ ){0,3}(?:\w*file|directory) \W?(?P<path>[^\s'':]*\w)\W*$'
        example: "Fatal error, can't open config file '-v'"
      - pattern: '{cannot} (?:open|read|access|stat|load|find) ["''`]?(?P<path>/[\w./-]*\w)\b[^:]*$'
        example: 'Startup error: unable to read /certs/node.pem. Make sure the file exists.'
      - pattern: '(?:make sure|ensure|check|verify) (?:that )?(?:the |this )?(?:files?|path|directory) exists'
        example: 'Startup error: unable to read /certs/node.pem. Make sure the file exists.'
      - pattern: '{cannot} (?:open|find|locate) (?:the |a )?(?:\w+ )?{config}(?: file)?(?:[.,!]|$)'
        example: 'Error: Unable to locate configuration file.'
      - pattern: '_file (?:not found|does not exist)'
        example: 'ERROR rules_file not found'
      - pattern: '\b(?:no|0) (?:\w+ )?files? (?:were )?found in {path}'
        example: 'FATAL no files found in /srv/rules'
      - pattern: 'no such directory {path}'
        example: 'Error: no such directory /srv/site'
    summary: 'The program cannot find or open a file or folder that it needs[: `{path}`].'
    nearMiss: 'Error: no such user'
  - id: file/no-jar
    cause: file-missing
    rank: 9
    match:
      - pattern: '\b(?:no|0) (?:\w+ )?jars? (?:were )?found in {path}'
        example: 'ERROR 0 JARs found in /srv (1 expected)'
    summary: 'The image has no application jar in `{path}`, where its start script looks.'
    remedy: >-
      Have the build package the application and copy the jar there. If it is in a subfolder or among others, name it to the start script. A
      WAR needs an application server's image or builder, such as WildFly's or Tomcat's.
    nearMiss: 'INFO 10 JARs found in /srv/lib'
  - id: file/copy-target
    cause: file-missing
    rank: 7
    match:
      - pattern: '\b(?:cp|mv): target {path}(?: is not a directory|: Not a directory|: No such file)'
        example: "cp: target '/tools/helper' is not a directory"
    summary: '`cp` or `mv` is given several files, so its last argument `{path}` must be a folder, and is not.'
    remedy: >-
      If one file is meant, remove the extra arguments: `args` are appended to `command`, so look for the same ones in both.
      Otherwise create the folder first.
    nearMiss: "cp: cannot stat '/tools/helper': No such file or directory"
  - id: file/is-a-directory
    cause: file-missing
    rank: 6
    confidence: medium
    match:
      - pattern: ': is a directory'
        example: 'error: read /etc/app/config.yaml: is a directory'
      - pattern: '\(is a directory\)'
        example: 'java.io.FileNotFoundException: /etc/shop/app.yaml (Is a directory)'
      - pattern: '\bEISDIR\b'
        example: 'Error: EISDIR: illegal operation on a directory, read'
      - pattern: 'IsADirectoryError'
        example: "IsADirectoryError: [Errno 21] Is a directory: '/etc/shop/app.yaml'"
      - pattern: 'is of type directory'
        example: '[error] Cookie file /var/lib/rabbitmq/.erlang.cookie is of type directory'
      - pattern: ': not a directory'
        example: 'Error: open /etc/shop/app.yaml/main: not a directory'
      - pattern: '\bENOTDIR\b'
        example: "Error: ENOTDIR: not a directory, scandir '/app/plugins'"
      - pattern: 'NotADirectoryError'
        example: "NotADirectoryError: [Errno 20] Not a directory: '/app/plugins/main'"
      - pattern: 'is a directory, not a file'
        example: 'Error: "/etc/shop/key" is a directory, not a file'
    summary: 'A path[, `{path}`,] is a folder where a file is expected, or the reverse.'
    advice: 'A `subPath` that names no key of its ConfigMap or Secret is mounted as an empty folder. So is a mount with no `subPath` at a file''s path.'
    nearMiss: 'checking that /data is a directory'
  - id: file/service-account-token
    cause: file-missing
    rank: 7
    match:
      - pattern: '(?P<path>/(?:var/)?run/secrets/kubernetes\.io/serviceaccount/[\w.]+)\W{1,3}no such file'
        example: 'fatal: open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
      - pattern: 'Service token file does not exist'
        example: 'kubernetes.config.config_exception.ConfigException: Service token file does not exist.'
    facts: {path: /var/run/secrets/kubernetes.io/serviceaccount/token}
    summary: 'The service account''s files are not mounted: `{path}` is not there.'
    advice: 'Set `automountServiceAccountToken: true` on the pod.'
    nearMiss: 'fatal: open /run/secrets/db/password: no such file or directory'
  - id: volume/broken
    cause: volume-unavailable
    rank: 5
    confidence: medium
    match:
      - pattern: 'stale (?:NFS )?file handle'
        example: "ls: cannot access '/share': Stale file handle"
      - pattern: '/\w.*transport endpoint is not connected|transport endpoint is not connected\W+/\w'
        example: 'Error: stat /data: transport endpoint is not connected'
      - pattern: '/\S+: input/output error'
        example: 'Error: write /data/shop.db: input/output error'
      - pattern: 'structure needs cleaning'
        example: 'Error: open /data/shop.db: structure needs cleaning'
      - pattern: 'input/output error: \W?/\w'
        example: 'OSError: [Errno 5] Input/output error: ''/data/db'''
      - pattern: 'because of an I/O device error'
        example: 'Operating system error 1117(The request could not be performed because of an I/O device error.) encountered.'
    summary: 'A mounted volume no longer works[ at `{path}`].'
    advice: >-
      Check the storage behind the volume, then delete the pod so that it is mounted afresh. If it recurs on NFS or SMB, use block
      storage: databases often cannot run on those.
    nearMiss: 'removed a stale file'

  - id: file/several-jars
    cause: env-missing
    rank: 9
    match:
      - pattern: 'JAVA_APP_JAR is set and (?P<count>[2-9]|\d\d+) (?:JARs )?found in {path}'
        example: 'ERROR: Neither $JAVA_MAIN_CLASS nor $JAVA_APP_JAR is set and 3 JARs found in /deployments (1 expected)'
    facts: {variable: JAVA_APP_JAR}
    summary: 'The image has {count} jars in `{path}`, and its start script does not know which to run.'
    remedy: 'Set `JAVA_APP_JAR` to the runnable one, or have the build leave only that.'
    nearMiss: 'ERROR: Neither $JAVA_MAIN_CLASS nor $JAVA_APP_JAR is set and 0 JARs found in /deployments (1 expected)'

  # ruby/tmpdir
  - id: fs/ruby-temporary-folder
    cause: fs-permission
    rank: 8
    match:
      - pattern: 'could not find a temporary directory'
        example: "/tmp is world-writable: /tmp\ntmpdir.rb:44:in 'Dir.tmpdir': could not find a temporary directory (ArgumentError)"
    with: 'is world-writable'
    facts: {path: /tmp}
    summary: 'Ruby refuses a temporary folder that anyone may write to and that lacks the sticky bit, as an emptyDir does.'
    remedy: 'Run `chmod +t /tmp` in an init container, or create a private folder in it at the start and set `TMPDIR` to that.'
    nearMiss: 'could not find a temporary directory (ArgumentError)'
