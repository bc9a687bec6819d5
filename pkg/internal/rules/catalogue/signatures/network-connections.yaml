apiVersion: why-crash/v1
kind: Rules
signatures:
  - id: connect/refused
    cause: dependency-unreachable
    rank: 6
    match:
      - pattern: 'connection refused'
        example: 'dial tcp 10.96.12.4:5432: connect: connection refused'
      - pattern: 'ECONNREFUSED'
        example: 'Error: connect ECONNREFUSED 127.0.0.1:6379'
      - pattern: 'ConnectionRefused'
        example: "| ConnectionRefusedError: [Errno 111] Connect call failed ('10.0.0.7', 5672)"
      - pattern: 'actively refused'
        example: 'System.Net.Sockets.SocketException (10061): No connection could be made because the target machine actively refused it.'
      - pattern: 'connection to the server \S+ was refused'
        example: 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
      - pattern: 'Connection to \S+ refused'
        example: 'org.postgresql.util.PSQLException: Connection to db:5432 refused.'
      - pattern: 'Connect call failed'
        example: "OSError: [Errno 111] Connect call failed ('10.0.0.7', 5672)"
    unless: '\b(?:export|upload)\w* (?:spans|traces|metrics|logs)\b|update check|usage (?:report|stats)'
    summary: 'A service that the program needs refuses the connection[: `{address}`].'
    advice: 'Check that the service runs and is ready, and that the host and port are right.'
    nearMiss:
      - 'connection accepted from 10.0.0.4:5432'
      - 'ERROR Failed to export spans: connection refused'

  - id: connect/no-answer
    cause: dependency-unreachable
    rank: 6
    match:
      - pattern: 'dial tcp.*(?:i/o timeout|timed out|operation was canceled|cannot assign|deadline exceeded)'
        example: 'Get "https://10.96.0.1:443/version": dial tcp 10.96.0.1:443: i/o timeout'
      - pattern: 'no route to host'
        example: 'Error: dial tcp 10.0.0.9:5432: connect: no route to host'
      - pattern: 'network is unreachable'
        example: 'Error: dial tcp 10.0.0.9:5432: connect: network is unreachable'
      - pattern: 'host is (?:unreachable|down)'
        example: "nc: can't connect to remote host (10.0.0.9): Host is unreachable"
      - pattern: 'E(?:HOST|NET)UNREACH'
        example: 'Error: connect EHOSTUNREACH 10.0.0.9:5432'
      - pattern: 'NoRouteToHost'
        example: 'java.net.NoRouteToHostException: Host unreachable'
      - pattern: 'connect ETIMEDOUT'
        example: 'Error: connect ETIMEDOUT 10.0.0.9:5432'
      - pattern: 'connect(?:ion)?(?: attempt)? (?:has )?timed? ?out'
        example: 'nc: connect to db:5432 (10.0.0.2) port 5432 (tcp) failed: Connection timed out'
      - pattern: 'ConnectTimeout(?:Error|Exception)?\b'
        example: 'httpx.ConnectTimeout'
      - pattern: 'Connection to \S+ timed out'
        example: 'urllib3.exceptions.ConnectTimeoutError: Connection to billing timed out.'
      - pattern: 'timed? ?out (?:while )?(?:connecting|trying to connect|waiting for (?:a )?connection)'
        example: 'redis.exceptions.TimeoutError: Timeout connecting to server'
      - pattern: 'Client\.Timeout exceeded while awaiting'
        example: 'Error: Get "http://billing/health": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
      - pattern: 'request canceled while waiting for connection'
        example: 'Error: Get "http://billing/health": net/http: request canceled while waiting for connection'
      - pattern: 'TLS handshake timeout'
        example: 'Error: Get "https://10.96.0.1:443/version": net/http: TLS handshake timeout'
    unless:
      - 'connect(?:ion)? ?time ?out(?: is|=| ?:) ?\d'
      - '\b(?:export|upload)\w* (?:spans|traces|metrics|logs)\b|update check|usage (?:report|stats)'
    summary: 'A service that the program needs does not answer[: `{address}`].'
    advice: 'Check the address, that the service runs, and any NetworkPolicy or firewall on the way.'
    nearMiss:
      - 'connection timeout is 30s'
      - 'ERROR failed to send usage report: no route to host'

  - id: connect/not-permitted
    cause: dependency-unreachable
    rank: 6
    confidence: medium
    match:
      - pattern: 'dial tcp \S+ connect: operation not permitted|\bconnect EPERM \d'
        example: 'Error: dial tcp 10.96.12.4:5432: connect: operation not permitted'
    summary: 'The node refuses to open a connection for the program[, to `{address}`].'
    advice: >-
      Check that the Service at that address has ready pods: with Cilium, one that has none gives this error. Otherwise look for a
      firewall rule on the node.
    nearMiss: 'Error: chown /data: operation not permitted'

  - id: connect/no-instance
    cause: dependency-unreachable
    rank: 6
    match:
      - pattern: 'No (?:servers|instances) available for (?:service: )?{host}'
        example: 'java.lang.IllegalStateException: No instances available for billing'
      - pattern: 'Load balancer does not (?:contain an instance for the service|have available server for client:) {host}'
        example: 'feign.FeignException$ServiceUnavailable: [503] Load balancer does not contain an instance for the service billing'
    summary: 'The program''s load balancer knows no running instance of `{host}`.'
    advice: 'Check that its pods run, and that they have registered under that name.'
    nearMiss: 'INFO 3 instances available for billing'

  - id: connect/socket-timeout
    cause: dependency-unreachable
    rank: 5
    match:
      - pattern: '^(?:TimeoutError|socket\.timeout|asyncio\.\S*TimeoutError)\b'
        example: "  File \"/usr/lib/python3/socket.py\", line 9, in create_connection\nTimeoutError: timed out"
    with: 'create_connection|\.connect\(|in _?connect\b'
    summary: 'A service that the program needs does not answer[: `{address}`].'
    nearMiss: "  File \"/app/job.py\", line 9, in render\nTimeoutError: timed out"

  - id: connect/socket
    cause: dependency-unreachable
    rank: 6
    match:
      - pattern: 'dial unix {path}: connect: (?:no such file|connection refused)'
        example: 'error: dial unix /csi/csi.sock: connect: no such file or directory'
      - pattern: 'Cannot connect to the Docker daemon at (?:unix://)?(?P<path>[^\s]*\w)'
        example: 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
      - pattern: '(?:through socket|on socket|Unix domain socket) {path}'
        example: "ERROR 2002 (HY000): Can't connect to local MySQL server through socket '/run/mysqld/mysqld.sock' (2)"
      - pattern: '(?P<path>/\S+\.sock(?:et)?)\b.*no such file'
        example: 'Error: dial unix /run/containerd/containerd.sock: connect: no such file or directory'
    unless: 'listen|ready for connections|bind'
    summary: 'Nothing answers on the socket `{path}`.'
    advice: 'Check the container or node service that should create the socket, and that its folder is mounted here.'
    nearMiss: 'Listening on socket /csi/csi.sock'

  - id: connect/driver
    cause: dependency-unreachable
    rank: 5
    confidence: medium
    match:
      - pattern: 'Communications link failure'
        example: 'com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure'
      - pattern: 'The connection attempt failed'
        example: 'org.postgresql.util.PSQLException: The connection attempt failed.'
      - pattern: 'Can.t connect to (?:MySQL )?server'
        example: "ERROR 2003 (HY000): Can't connect to MySQL server on 'db:3306' (111)"
      - pattern: 'could not connect to server'
        example: 'django.db.utils.OperationalError: could not connect to server: Connection refused'
      - pattern: 'Can.t reach database server'
        example: "Error: P1001: Can't reach database server at `db:5432`"
      - pattern: 'server closed the connection unexpectedly'
        example: 'psycopg2.OperationalError: server closed the connection unexpectedly'
      - pattern: 'Lost connection to (?:MySQL )?server'
        example: "ERROR 2013 (HY000): Lost connection to MySQL server at 'reading initial communication packet'"
      - pattern: 'ServerSelection(?:Timeout)?Error'
        example: 'pymongo.errors.ServerSelectionTimeoutError: No servers found yet, Timeout: 30s'
      - pattern: 'server selection (?:error|timeout|timed out)'
        example: 'Error: server selection error: context deadline exceeded'
      - pattern: 'MongoNetworkError'
        example: 'MongoNetworkError: connection 1 to 10.0.0.9:27017 closed'
      - pattern: 'MongoTimeoutException'
        example: 'com.mongodb.MongoTimeoutException: Timed out after 30000 ms while waiting for a server'
      - pattern: 'MongoSocket\w+Exception'
        example: 'com.mongodb.MongoSocketOpenException: Exception opening socket'
      - pattern: 'no reachable servers'
        example: 'panic: no reachable servers'
      - pattern: 'NoBrokersAvailable'
        example: 'kafka.errors.NoBrokersAvailable: NoBrokersAvailable'
      - pattern: 'run out of available brokers'
        example: 'Error: kafka: client has run out of available brokers to talk to'
      - pattern: 'Broker may not be available'
        example: 'ERROR Connection to node -1 (kafka/10.0.0.9:9092) could not be established. Broker may not be available.'
      - pattern: 'Timed out waiting for a node assignment'
        example: 'org.apache.kafka.common.errors.TimeoutException: Timed out waiting for a node assignment. Call: listNodes'
      - pattern: 'all brokers? (?:connections )?(?:are )?down'
        example: 'Error: Local: All broker connections are down'
      - pattern: 'KafkaJSConnectionError'
        example: 'KafkaJSConnectionError: Connection timeout'
      - pattern: 'Broker transport failure'
        example: 'Error: Local: Broker transport failure'
      - pattern: 'BrokerUnreachableException'
        example: 'RabbitMQ.Client.Exceptions.BrokerUnreachableException: None of the specified endpoints were reachable'
      - pattern: 'AMQPConnectionError'
        example: 'pika.exceptions.AMQPConnectionError'
      - pattern: 'Client session timed out, have not heard from server'
        example: 'org.apache.zookeeper.ClientCnxn$SessionTimeoutException: Client session timed out, have not heard from server in 30000ms'
      - pattern: 'ZooKeeperClientTimeoutException'
        example: 'kafka.zookeeper.ZooKeeperClientTimeoutException: Timed out waiting for connection while in state: CONNECTING'
      - pattern: 'ConnectionLoss(?:Exception)? for'
        example: 'org.apache.zookeeper.KeeperException$ConnectionLossException: KeeperErrorCode = ConnectionLoss for /brokers'
      - pattern: 'Unable to connect to zookeeper'
        example: 'org.I0Itec.zkclient.exception.ZkTimeoutException: Unable to connect to zookeeper server within timeout: 6000'
      - pattern: 'NoHostAvailable'
        example: "cassandra.cluster.NoHostAvailable: ('Unable to connect to any servers', {})"
      - pattern: 'AllNodesFailedException'
        example: 'com.datastax.oss.driver.api.core.AllNodesFailedException: Could not reach any contact point'
      - pattern: 'NoNodeAvailable'
        example: 'org.elasticsearch.client.transport.NoNodeAvailableException: None of the configured nodes are available'
      - pattern: 'All sentinels are unreachable'
        example: 'Error: All sentinels are unreachable.'
      - pattern: 'No Living connections'
        example: 'Error: No Living connections'
      - pattern: 'no available connection'
        example: 'panic: health check timeout: no available connection'
      - pattern: 'Unable to retrieve version information from \w+ nodes'
        example: '[ERROR][elasticsearch-service] Unable to retrieve version information from Elasticsearch nodes.'
      - pattern: 'RedisConnection(?:Failure)?Exception'
        example: 'io.lettuce.core.RedisConnectionException: Unable to connect to cache:6379'
      - pattern: 'MaxRetriesPerRequestError'
        example: 'MaxRetriesPerRequestError: Reached the max retries per request limit (which is 20).'
      - pattern: 'not possible to connect to the redis server'
        example: 'StackExchange.Redis.RedisConnectionException: It was not possible to connect to the redis server(s).'
      - pattern: 'Redis is loading the dataset'
        example: 'ReplyError: LOADING Redis is loading the dataset in memory'
      - pattern: 'network-related or instance-specific error'
        example: 'Microsoft.Data.SqlClient.SqlException: A network-related or instance-specific error occurred while establishing a connection to SQL Server.'
      - pattern: 'Login timeout expired'
        example: "pyodbc.OperationalError: ('HYT00', '[Microsoft][ODBC Driver 18 for SQL Server]Login timeout expired')"
      - pattern: 'TCP/IP connection to the host'
        example: 'com.microsoft.sqlserver.jdbc.SQLServerException: The TCP/IP connection to the host db, port 1433 has failed.'
      - pattern: 'ORA-12(?:541|170)'
        example: 'java.sql.SQLException: ORA-12541: TNS:no listener'
      - pattern: 'Network Adapter could not establish'
        example: 'java.sql.SQLRecoverableException: IO Error: The Network Adapter could not establish the connection'
      - pattern: 'code = Unavailable'
        example: 'Error: rpc error: code = Unavailable desc = the connection is draining'
      - pattern: 'StatusCode\.UNAVAILABLE'
        example: 'grpc._channel._InactiveRpcError: status = StatusCode.UNAVAILABLE'
      - pattern: '\b(?-i:UNAVAILABLE): '
        example: 'io.grpc.StatusRuntimeException: UNAVAILABLE: io exception'
      - pattern: 'failed to connect to all addresses'
        example: 'Error: failed to connect to all addresses'
      - pattern: 'no healthy upstream'
        example: 'io.grpc.StatusRuntimeException: UNAVAILABLE: no healthy upstream'
      - pattern: 'upstream connect error'
        example: 'Error: upstream connect error or disconnect/reset before headers.'
      - pattern: 'the database system is (?:starting up|shutting down|in recovery|not yet accepting)'
        example: 'psycopg2.OperationalError: FATAL:  the database system is starting up'
      - pattern: 'too many (?:clients already|connections)'
        example: 'psycopg2.OperationalError: FATAL:  sorry, too many clients already'
      - pattern: 'remaining connection slots are reserved'
        example: 'psycopg2.OperationalError: FATAL:  remaining connection slots are reserved for non-replication superuser connections'
      - pattern: 'Max retries exceeded with url'
        example: "requests.exceptions.ConnectionError: HTTPConnectionPool(host='billing', port=80): Max retries exceeded with url: /health"
      - pattern: 'Failed to establish a new connection'
        example: 'urllib3.exceptions.NewConnectionError: Failed to establish a new connection'
      - pattern: 'Knex: Timeout acquiring a connection'
        example: 'KnexTimeoutError: Knex: Timeout acquiring a connection. The pool is probably full.'
      - pattern: 'PoolTimedOut'
        example: 'Error: PoolTimedOut'
      - pattern: 'EndpointConnectionError'
        example: 'botocore.exceptions.EndpointConnectionError: Could not connect to the endpoint URL: "http://minio:9000/"'
      - pattern: 'curl: \((?:7|28|52|56)\)'
        example: 'curl: (52) Empty reply from server'
      - pattern: 'the server is currently unable to handle the request'
        example: 'Error from server (ServiceUnavailable): the server is currently unable to handle the request'
      - pattern: 'etcdserver: request timed out'
        example: 'Error: etcdserver: request timed out'
      - pattern: 'Expected \d+ brokers but found only'
        example: '[main] ERROR io.confluent.admin.utils.ClusterStatus - Expected 1 brokers but found only 0. Trying to query Kafka for metadata again ...'
      - pattern: 'Connection is not available, request timed out'
        example: 'java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after 30000ms.'
      - pattern: 'Could not locate PropertySource'
        example: 'java.lang.IllegalStateException: Could not locate PropertySource from the config server and the fail fast property is set, failing'
      - pattern: 'connection not available and request was dropped'
        example: '** (DBConnection.ConnectionError) connection not available and request was dropped from queue after 2975ms.'
      - pattern: 'Failed to update metadata after'
        example: 'org.apache.kafka.common.errors.TimeoutException: Failed to update metadata after 60000 ms.'
      - pattern: 'Timeout expired while fetching topic metadata'
        example: 'org.apache.kafka.common.errors.TimeoutException: Timeout expired while fetching topic metadata'
      - pattern: 'Cannot execute request on any known server'
        example: 'com.netflix.discovery.shared.transport.TransportException: Cannot execute request on any known server'
      - pattern: 'Client not connected, current status'
        example: 'com.alibaba.nacos.api.exception.NacosException: Client not connected, current status:STARTING'
      - pattern: 'epmd_error'
        example: "BOOT FAILED\n{epmd_error,\"mq-0\",timeout}"
      - pattern: 'epmd error for host'
        example: 'ERROR: epmd error for host mq-0: timeout (timed out)'
      - pattern: '\bnodedown\b'
        example: "Error: unable to perform an operation on node 'rabbit@mq-0': nodedown"
      - pattern: 'no (?:usable|valid|healthy|open|live) (?:\w+ )?connections?\b'
        example: 'Error: no usable database connection found'
      - pattern: 'None of the specified endpoints were reachable'
        example: 'ERROR queue: None of the specified endpoints were reachable'
    unless:
      - '\b(?:export|upload)\w* (?:spans|traces|metrics|logs)\b|update check|usage (?:report|stats)'
      - 'Caused by SSLError'
      # A server that turns its own clients away.
      - 'too many connections from|(?:accept|reject|refus|dropp)ing (?:a |new )*(?:client|connection)\b.*too many'
      - '\[\d+\]:? (?:\S+ )?FATAL: +(?:sorry, too many|remaining connection)'
      - '\[Warning\] (?:\[MY-\d+\] \[Server\] )?Too many connections'
    summary: 'The program cannot reach a service that it needs[: `{address}`].'
    advice: 'Check that the service runs and is ready, and that the host and port are right.'
    nearMiss:
      - 'INFO 3 brokers available'
      - 'ERROR rejecting client 10.0.0.7:51234: too many connections'
      - '2026-03-01 11:59:40.000 UTC [88] FATAL:  sorry, too many clients already'
      - '2026-03-01T11:59:40.000000Z 0 [Warning] [MY-000000] [Server] Too many connections'
      - 'ERROR StatusCode.UNAVAILABLE while exporting traces'
      - 'Error: Max retries exceeded with url: /v1 (Caused by SSLError(SSLEOFError(8)))'

  - id: connect/failed
    cause: dependency-unreachable
    rank: 4
    match:
      - pattern: '(?:{cannot}|{trouble}) (?:connect(?:ing)?|reach|ping(?:ing)?|dial(?:ing)?|contact|communicate with)\b'
        example: 'Error: UPGRADE FAILED: unable to connect to the server'
      - pattern: '(?:{cannot}|{trouble}) (?:establish|open|obtain|acquire|get|create|make)(?:ing)? (?:an? |the )?(?:\w+ )?connection\b'
        example: 'Error establishing a database connection'
      - pattern: '\bconnection (?:to \S+ )?(?:failed|failure|error|reset by peer|lost|terminated|closed unexpectedly)'
        example: 'read tcp 10.1.1.1:5000->10.0.0.1:443: read: connection reset by peer'
      - pattern: 'ECONNRESET'
        example: 'Error: read ECONNRESET'
      - pattern: '\bETIMEDOUT\b'
        example: 'Error: read ETIMEDOUT'
      - pattern: 'socket hang up'
        example: 'Error: socket hang up'
      - pattern: 'Connect(?:ion)?(?:Exception|Error)\b'
        example: '** (DBConnection.ConnectionError) connection not available and request was dropped from queue after 2975ms.'
      - pattern: '\b(?:is|was|still|server|service|database|host) (?:not reachable|unreachable|unavailable|not responding)'
        example: 'Error: 14 UNAVAILABLE: The service is unavailable'
      - pattern: '\b(?P<status>50[234]) (?:Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)'
        example: 'Error: GET http://billing/health: 502 Bad Gateway'
      - pattern: '(?:timeout|timed out|gave up|giving up)\b.{0,30}waiting (?:\d+ \w+ )?for (?P<host>[a-z][\w.-]*):{port}'
        example: 'wait-for-it.sh: timeout occurred after waiting 15 seconds for mysql:3306'
      - pattern: ':\d+ - no response'
        example: 'db:5432 - no response'
      - pattern: '(?:did not|didn.t|failed to) (?:become|come|get) (?:ready|available|up|healthy|online)'
        example: 'Database did not become ready within 60 seconds'
      - pattern: '{http-status}(?P<status>50[234])\b'
        example: 'Error: failed to fetch https://keycloak/realms/a: unexpected status code 503'
      - pattern: 'Socket closed abruptly'
        example: 'Error: Socket closed abruptly during opening handshake amqp'
      - pattern: 'TypeError: fetch failed'
        example: 'TypeError: fetch failed'
      - pattern: 'driver: bad connection'
        example: 'panic: driver: bad connection'
      - pattern: 'Unexpected response code: 5\d\d'
        example: 'Error checking leader of consul: Unexpected response code: 500'
      - pattern: 'Remote end closed connection'
        example: 'http.client.RemoteDisconnected: Remote end closed connection without response'
      - pattern: 'RemoteDisconnected'
        example: "requests.exceptions.ConnectionError: ('Connection aborted.', RemoteDisconnected())"
      - pattern: 'Empty reply from server'
        example: "fatal: unable to access 'http://git.example.com/shop.git/': Empty reply from server"
      - pattern: 'Connection closed by (?:server|peer|remote)'
        example: 'redis.exceptions.ConnectionError: Connection closed by server.'
      - pattern: 'transport is closing'
        example: 'Error: transport is closing'
      - pattern: '{http-status}500\b'
        example: 'Error checking leader of consul: Unexpected response code: 500'
      - pattern: 'internal server error(?:$|[^:]|: [^/])'
        example: 'Error: GET http://billing/health: 500 Internal Server Error'
      - pattern: 'service unavailable'
        example: 'Error: unexpected status from HEAD request to https://registry.example.com/v2/: 503 Service Unavailable'
      - pattern: 'bad gateway'
        example: 'Error response from daemon: received unexpected HTTP status: 502 Bad Gateway'
      - pattern: 'try again later'
        example: 'Error: The server is temporarily unable to service your request. Please try again later.'
      - pattern: 'too many requests'
        example: 'Error: GET https://api.example.com/prices: 429 Too Many Requests'
      - pattern: 'rate limit exceeded'
        example: 'Error: API rate limit exceeded'
    unless:
      - '\b(?:export|upload)\w* (?:spans|traces|metrics|logs)\b|update check|usage (?:report|stats)'
      - ' HTTP/[\d.]+" 5\d\d \d'
      - '(?:unsupported|unknown|invalid) (?:\w+ )?(?:scheme|dialect|option)\b'
    summary: 'The program cannot reach a service that it needs[: `{address}`][ (HTTP status {status})].'
    advice: 'Check that the service runs and is ready, and that the host and port are right.'
    example: ['FATAL could not connect to the message broker', 'curl: (22) The requested URL returned error: 502']
    nearMiss:
      - 'INFO connecting to the message broker'
      - 'Error: failed to open a connection: unknown dialect "pg"'
      - 'ERROR Failed to export spans. Failed to connect to localhost:4317'
      - 'ERROR 10.0.0.4 "GET /cart HTTP/1.1" 500 12 internal server error'

  - id: connect/waiting
    cause: dependency-unreachable
    rank: 4
    level: error
    match:
      - pattern: '\bwait(?:ing)? (?:\d+ \w+ )?(?:for|on) (?:the )?(?:\S+ )?(?:{data-store}|mariadb|zookeeper|cassandra|etcd|minio|\S+:\d{2,5})\b.*\n.*{still-waiting}'
        example: "Waiting for postgres...\nWaiting for postgres..."
      - pattern: '{data-store} (?:\w+ )?(?:is )?(?:not (?:yet )?(?:ready|available|up)|unavailable)'
        example: 'Postgres is unavailable - sleeping'
      - pattern: '\bno (?:\w+ )?(?:database|db|server|broker|host|node|backend|upstream|endpoint)s? (?:is |are )?(?:available|reachable|up)\b'
        example: 'no server available at 10.0.0.7:9042, sleeping for 5 seconds'
      - pattern: '(?:not (?:yet )?(?:ready|available|up|reachable|responding)|unavailable)\b.{0,80}(?:sleep|retry|waiting|trying again)'
        example: 'Database is not ready yet, sleeping for 2 seconds'
    unless: '\bexport\w* (?:spans|traces|metrics|logs)\b'
    summary: 'The program waits for a service that does not come up[: `{address}`].'
    advice: 'Check that the service runs and is ready, and that the host and port are right.'
    example: "waiting for postgres:5432\nwaiting for postgres:5432"
    nearMiss:
      - "waiting for postgres:5432\npostgres is up"
      - 'Collector unavailable while exporting traces, retrying in 1s.'

  - id: connect/timeout
    cause: dependency-unreachable
    rank: 3
    match:
      - pattern: 'context deadline exceeded'
        example: 'fatal: loading plans: context deadline exceeded'
      - pattern: 'i/o timeout'
        example: 'panic: Get "https://10.96.0.1:443/api/v1/namespaces/ui/secrets/csrf": dial tcp 10.96.0.1:443: i/o timeout'
      - pattern: 'read timed out'
        example: 'requests.exceptions.ConnectionError: Read timed out.'
      - pattern: 'SocketTimeoutException'
        example: 'java.net.SocketTimeoutException: timeout'
      - pattern: 'ReadTimeout(?:Error|Exception)?\b'
        example: 'httpx.ReadTimeout'
      - pattern: 'DeadlineExceeded'
        example: 'Error: rpc error: code = DeadlineExceeded'
      - pattern: 'DEADLINE_EXCEEDED'
        example: 'io.grpc.StatusRuntimeException: DEADLINE_EXCEEDED: deadline exceeded after 9.9s'
      - pattern: 'request timed out'
        example: 'java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after 30000ms.'
      - pattern: 'operation timed out'
        example: 'Error: operation timed out'
      - pattern: 'timeout expired'
        example: 'psycopg2.OperationalError: timeout expired'
      - pattern: '(?:Get|Post|Put) "?https?://\S+ (?:unexpected )?EOF'
        example: 'Error: Get "http://billing/health": EOF'
    unless: '\b(?:export|upload)\w* (?:spans|traces|metrics|logs)\b|update check|usage (?:report|stats)'
    summary: 'A call to another service times out or is cut off[: `{address}`].'
    nearMiss:
      - 'deadline set to 30s'
      - 'ERROR failed to upload metrics: context deadline exceeded'
