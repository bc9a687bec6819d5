apiVersion: why-crash/v1
kind: Rules
signatures:
  - id: dns/not-resolved
    cause: dns-failed
    rank: 8
    match:
      - pattern: 'lookup {host}(?: on \S+)?: (?:no such host|server misbehaving|(?:read|dial|write) udp|i/o timeout|Temporary failure|Try again|no answer|device or resource)'
        example: 'dial tcp: lookup orders-db on 10.96.0.10:53: no such host'
      - pattern: '(?:getaddrinfo|query\w+) (?:ENOTFOUND|EAI_AGAIN|EAI_FAIL|ESERVFAIL|ENODATA|ETIMEOUT) {host}'
        example: 'Error: getaddrinfo ENOTFOUND cache'
      - pattern: 'UnknownHostException: (?:Failed to resolve |failed to resolve )?{host}'
        example: 'Caused by: java.net.UnknownHostException: pg.data.svc'
      - pattern: 'could not translate host name {host}'
        example: 'psycopg2.OperationalError: could not translate host name "db" to address: Name or service not known'
      - pattern: 'Unknown (?:MySQL )?(?:server )?host {host}'
        example: "ERROR 2005 (HY000): Unknown MySQL server host 'db' (-2)"
      - pattern: 'host not found in (?:upstream|resolver) {host}'
        example: 'nginx: [emerg] host not found in upstream "api" in /etc/nginx/conf.d/default.conf:9'
      - pattern: '{cannot} resolve (?:the )?(?:host(?:name)?|address|server|name|DNS name|instance hostname)(?: address| name)?:? {host}'
        example: 'curl: (6) Could not resolve host: billing'
      - pattern: 'Failed to resolve [''"]{host}'
        example: "urllib3.exceptions.NameResolutionError: Failed to resolve 'billing'"
      - pattern: '(?:bad address|server can.t find|nslookup: can.t resolve|getaddrinfo for(?: host)?|DNS resolution failed for|DNS lookup failed for) {host}'
        example: "wget: bad address 'billing:8080'"
      - pattern: '(?:Name resolution failed for target|errors resolving) (?:dns:/{0,3})?{host}'
        example: 'Error: 14 UNAVAILABLE: Name resolution failed for target dns:billing:50051'
      - pattern: '(?P<host>[\w.-]+) could not be resolved \('
        example: '2024/03/02 10:00:00 [error] 29#29: billing.shop could not be resolved (3: Host not found)'
      - pattern: '{cannot} look ?up (?:host|address)(?:name)?:? {host}'
        example: 'WARN  [main] 2024-01-01 10:00:00,000 Seeds.java:60 - could not look up host ring-0.ring'
      - pattern: '\bhost \W{0,2}(?P<host>[\w.-]+)\W{0,2} could not be resolved'
        example: 'Backend host ''"shop-web"'' could not be resolved to an IP address:'
    unless: '\b(?:export|upload)\w* (?:spans|traces|metrics|logs)\b|update check|usage (?:report|stats)'
    summary: 'The name `{host}` does not resolve.'
    advice: 'Check the name, and that its Service exists in that namespace. If no name resolves, check the cluster''s DNS and any egress policy.'
    example: 'curl: (6) Could not resolve host: api.internal'
    nearMiss:
      - 'lookup of user 12 failed'
      - 'ERROR Update check failed: lookup example.com: no such host'

  - id: dns/package-index
    cause: dns-failed
    rank: 8
    level: fatal
    match:
      - pattern: 'https?://{host}\S*: (?:temporary error \(try again later\)|DNS lookup error|DNS: transient error)'
        example: "WARNING: fetching https://mirror.example.com/alpine/main: temporary error (try again later)\nERROR: unable to select packages:"
      - pattern: 'Temporary failure resolving {host}'
        example: "W: Failed to fetch http://mirror.example.com/InRelease  Temporary failure resolving 'mirror.example.com'\nE: Unable to locate package curl"
    with: 'unable to select packages|unsatisfiable constraints|Unable to (?:locate package|fetch some)|no installation candidate'
    summary: 'The package manager cannot resolve `{host}`, and so finds no packages.'
    advice: 'Build the packages into the image, so that a start needs no mirror. Until then, check that the pod can reach the cluster''s DNS.'
    nearMiss: 'WARNING: fetching https://mirror.example.com/alpine/main: temporary error (try again later)'

  - id: dns/failed
    cause: dns-failed
    rank: 7
    match:
      - pattern: 'name or service not known'
        example: 'redis.exceptions.ConnectionError: Error -2 connecting to cache:6379. Name or service not known.'
      - pattern: 'temporary failure in name resolution'
        example: 'socket.gaierror: [Errno -3] Temporary failure in name resolution'
      - pattern: 'name does not resolve'
        example: 'socket.gaierror: [Errno -2] Name does not resolve'
      - pattern: 'nodename nor servname'
        example: 'socket.gaierror: [Errno 8] nodename nor servname provided, or not known'
      - pattern: 'no address associated with hostname'
        example: 'socket.gaierror: [Errno -5] No address associated with hostname'
      - pattern: 'no such host'
        example: 'System.Net.Sockets.SocketException (11001): No such host is known.'
      - pattern: 'failed to lookup address'
        example: 'Error: failed to lookup address information: Try again'
      - pattern: '\bgaierror\b'
        example: 'socket.gaierror: [Errno -2] Name or service not known'
      - pattern: '\bnxdomain\b'
        example: '** (Mint.TransportError) nxdomain'
      - pattern: '\bENOTFOUND\b'
        example: 'Error: the request failed with code ENOTFOUND'
      - pattern: '\bEAI_AGAIN\b'
        example: 'MongooseServerSelectionError: getaddrinfo EAI_AGAIN mongo'
      - pattern: 'UnknownHostException'
        example: 'Caused by: java.net.UnknownHostException: pg.data.svc'
      - pattern: 'UnresolvedAddressException'
        example: 'java.nio.channels.UnresolvedAddressException'
      - pattern: 'getaddrinfo(?:\(\))?:? failed'
        example: 'PDOException: php_network_getaddresses: getaddrinfo failed'
      - pattern: 'NameResolutionError'
        example: "urllib3.exceptions.NameResolutionError: <urllib3.connection.HTTPConnection object at 0x7f3c>: Failed to resolve 'billing'"
      - pattern: 'name resolver error: produced zero addresses'
        example: 'Error: rpc error: code = Unavailable desc = name resolver error: produced zero addresses'
      - pattern: 'dns error'
        example: 'Error: error trying to connect: dns error'
      - pattern: 'DNS_ERROR'
        example: '<Error> Application: DB::NetException: Not found address of host: keeper. (DNS_ERROR)'
      - pattern: 'No resolvable bootstrap urls'
        example: 'org.apache.kafka.common.config.ConfigException: No resolvable bootstrap urls given in bootstrap.servers'
      - pattern: 'name resolver error'
        example: 'Error: rpc error: code = Unavailable desc = name resolver error: produced zero addresses'
      - pattern: 'produced zero addresses'
        example: 'Error: rpc error: code = Unavailable desc = last resolver error: produced zero addresses'
      - pattern: 'Host not found'
        example: 'Error: resolve: Host not found (authoritative)'
      - pattern: 'could not resolve (?:host|address)'
        example: "[ALERT]    (1) : 'server api/one' : could not resolve address."
      - pattern: 'Can.t resolve (?:master )?instance hostname'
        example: "Can't resolve instance hostname."
      - pattern: 'Unable to canonicalize address'
        example: "java.lang.IllegalArgumentException: Unable to canonicalize address zookeeper:2181 because it's not resolvable"
      - pattern: '{cannot} resolve (?:\w+ ){0,2}(?:hostname|host|dns|seeds?|service name)\b'
        example: "Can't resolve instance hostname."
      - pattern: '\bSERVFAIL\b'
        example: "** server can't find billing.shop: SERVFAIL"
      - pattern: 'Seed provider couldn.t lookup host'
        example: "ERROR [main] Seed provider couldn't lookup host cassandra-0.cassandra"
      - pattern: 'unknown host\b'
        example: 'ping: unknown host'
      - pattern: 'Unresolved address'
        example: 'java.net.SocketException: Unresolved address'
      - pattern: 'getaddrinfo'
        example: 'MongooseServerSelectionError: getaddrinfo EAI_AGAIN mongo'
      - pattern: 'Domain name not found'
        example: 'Error: C-ares status is not ARES_SUCCESS qtype=A name=billing is_balancer=0: Domain name not found'
      - pattern: 'Could not contact DNS servers'
        example: 'Error: C-ares status is not ARES_SUCCESS: Could not contact DNS servers'
      - pattern: 'DNS (?:query|lookup|resolution) (?:failed|error|timed out)'
        example: 'Error: 14 UNAVAILABLE: DNS resolution failed'
      - pattern: 'DnsNameResolver\w*Exception'
        example: 'io.netty.resolver.dns.DnsNameResolverTimeoutException: query timed out after 5000 milliseconds'
      - pattern: 'non-existing domain'
        example: '** (DBConnection.ConnectionError) tcp connect (db:5432): non-existing domain - :nxdomain'
      - pattern: 'Unable to resolve (?:bind )?address'
        example: 'Error: unable to resolve bind address for cache:7000'
      - pattern: 'cannot resolve .*: lookup'
        example: 'cannot resolve the peer: lookup db-1 gave no answer'
      - pattern: 'Hostname \S+ not found'
        example: 'Hostname db-1 not found'
      - pattern: 'C-Ares:\d'
        example: 'resolver failed (C-Ares:4)'
      - pattern: '\bares_\w+.*(?:not found|failed)'
        example: 'ares_gethostbyname for db-1 failed'
    unless: '\b(?:export|upload)\w* (?:spans|traces|metrics|logs)\b|update check|usage (?:report|stats)|Unrecognized service'
    summary: 'A host name[, `{host}`,] does not resolve.'
    advice: 'Check the name, and that its Service exists in that namespace. If no name resolves, check the cluster''s DNS and any egress policy.'
    nearMiss:
      - 'resolved the service name'
      - 'ERROR Failed to export spans: name or service not known'
