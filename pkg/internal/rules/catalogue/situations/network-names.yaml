# Names, by what the message says of them. Each is kept to the signatures that fit any program.
apiVersion: why-crash/v1
kind: Rules
situations:
  - id: dns/docker-name
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: '(?P<name>(?:host|gateway)\.docker\.internal)'
    summary: '`{name}` exists only under Docker Desktop, and does not resolve in this cluster.'
    remedy: 'Use the name of the dependency''s Service, or its real address. For something on the pod''s own node, pass `status.hostIP` in a variable.'
    example: 'getaddrinfo ENOTFOUND host.docker.internal'
    nearMiss: 'getaddrinfo ENOTFOUND docker.example.com'

  - id: dns/nginx-resolver
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: 'host not found in resolver'
    remedy: >-
      Give `resolver` this cluster's DNS Service, whose name and domain differ between distributions, or its address: the `nameserver` in
      a pod's `/etc/resolv.conf`.
    example: 'host not found in resolver "kube-dns.kube-system.svc.cluster.local"'
    nearMiss: 'host not found in upstream "web"'

  - id: dns/own-name
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    log: 'InetAddress\.getLocalHost\('
    explanation: 'That is the pod''s own host name, which the program looks up in `/etc/hosts`.'
    advice: >-
      With `hostNetwork`, add the node's name to the node's `/etc/hosts`, or to `hostAliases`. Otherwise check that nothing is mounted
      over `/etc/hosts`, and that the user may read it.
    example: 'at java.net.InetAddress.getLocalHost(InetAddress.java:1506)'
    nearMiss: 'at java.net.InetAddress.getAllByName(InetAddress.java:1193)'

  - id: dns/url-as-name
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: '(?:lookup|ENOTFOUND|EAI_AGAIN|host name|UnknownHostException:|server host) ["'']?(?P<scheme>[a-z+]+)://'
    summary: 'The program looks up a whole `{scheme}://` URL as a host name.'
    advice: >-
      Give that setting the host's name alone. A value like `tcp://10.0.0.1:80` comes from the variables that Kubernetes sets for each
      Service: `enableServiceLinks: false` turns them off.
    example: 'getaddrinfo ENOTFOUND tcp://10.96.4.4:6379'
    nearMiss: 'getaddrinfo ENOTFOUND cache'

  - id: dns/password-in-name
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: '(?:lookup|ENOTFOUND|EAI_AGAIN|host name|UnknownHostException:|server host) ["'']?[^\s@/]+@[a-z]'
    summary: 'The host name that the program looks up has an `@` in it, so its connection URL is split in the wrong place.'
    remedy: 'Percent-encode the user and password in the URL: `@` is `%40`.'
    example: 'could not translate host name "word@db" to address'
    nearMiss: 'could not translate host name "db" to address'

  - id: dns/variable-as-name
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: '(?:lookup|ENOTFOUND|EAI_AGAIN|host name|UnknownHostException:|server host) ["'']?(?P<name>[$%{(]*(?-i:[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)[)}%]*)(?:[\s:"'']|$)'
    summary: 'The program looks up `{name}`, which is a variable''s name and not its value.'
    remedy: >-
      Put the host's name in its place. Kubernetes expands only `$(NAME)`, in `command`, `args` and later `env` values, and nothing in
      ConfigMaps.
    example: 'dial tcp: lookup DB_HOST on 10.96.0.10:53: no such host'
    nearMiss: 'lookup db_host: no such host'

  - id: dns/no-resolver
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: 'lookup \S+ on (?:\[::1\]|127\.0\.0\.\d+):53: .*connection refused'
    summary: 'The pod asks a DNS server on its own loopback address, where there is none.'
    remedy: 'Check the pod''s `dnsPolicy` and `dnsConfig`. If it takes the node''s resolver, give the node a real `nameserver`, or set the kubelet''s `resolvConf` to `/run/systemd/resolve/resolv.conf`.'
    example: 'lookup example.com on [::1]:53: read udp [::1]:40211->[::1]:53: read: connection refused'
    nearMiss: 'lookup example.com on 10.96.0.10:53: no such host'

  - id: dns/server-down
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: 'lookup (?P<name>\S+) on (?P<server>\S+):53: .*(?:i/o timeout|connection refused|no route to host|not permitted)'
    summary: 'The DNS server `{server}` does not answer the pod''s query for `{name}`.'
    advice: >-
      Check that the cluster's DNS pods are ready, that no NetworkPolicy blocks port 53, and that the network plugin carries traffic from
      this node to theirs. If only outside names fail, look at their upstream resolver.
    example: 'lookup db on 10.96.0.10:53: read udp 10.1.0.4:40211->10.96.0.10:53: i/o timeout'
    nearMiss: 'lookup db on 10.96.0.10:53: no such host'

  - id: dns/statefulset-member
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match:
      - '\b(?P<pod>[a-z][a-z0-9-]*-\d{1,2})\.(?P<service>[a-z][a-z0-9-]*)\.[a-z0-9-]+\.svc\b'
      - '\b(?P<pod>[a-z][a-z0-9-]*-\d{1,2})\.(?P<service>[a-z0-9-]+-headless)\b'
      - '\b(?P<pod>[a-z][a-z0-9-]*[a-z]-\d{1,2})\.(?P<service>[a-z][a-z0-9-]*)(?:[:\s"'']|$)'
    advice: 'A pod''s own name resolves only while that pod exists and is Ready. See whether `{pod}` exists: it may be scaled away, or wait for this one unless `podManagementPolicy` is `Parallel`. `{service}` must be headless, with `publishNotReadyAddresses: true` if members must find each other first.'
    example:
      - 'lookup db-2.db: no such host'
      - 'lookup db-1.db.shop.svc.cluster.local: no such host'
      - 'java.net.UnknownHostException: zk-2.zk-headless'
    nearMiss: 'lookup sts.eu-west-1.amazonaws.com: no such host'

  - id: dns/no-answer-for-service
    cause: dns-failed
    match: 'lookup [\w.-]+: i/o timeout'
    when: not host-network
    explanation: 'The look-up times out, so the name may be right.'
    advice: 'Check that the cluster''s DNS pods are Ready, that this node can reach them, and that no egress policy blocks port 53.'
    example: 'dial tcp: lookup ledger: i/o timeout'
    nearMiss: 'lookup ledger on 10.96.0.10:53: no such host'

  - id: dns/placeholder-domain
    cause: dns-failed
    match: '(?:ENOTFOUND|lookup|resolve host:?) (?:[\w-]+\.)*(?:example\.(?:com|org|net)|changeme\S*|yourdomain\S*)\b'
    explanation: 'That domain is a placeholder.'
    example: 'getaddrinfo ENOTFOUND login.example.com'
    nearMiss: 'lookup example.community.svc'

  - id: dns/own-listener
    cause: dns-failed
    rule: [dns/not-resolved, dns/failed]
    match: 'listen (?:tcp|udp)\d?: lookup '
    explanation: 'It is given that name as the address to listen on.'
    remedy: 'Have it listen on `0.0.0.0`. A public name belongs in its setting for the external or advertised address.'
    example: 'listen tcp: lookup shop.internal on 10.96.0.10:53: no such host'
    nearMiss: 'dial tcp: lookup shop.internal on 10.96.0.10:53: no such host'

  - id: dns/bad-port
    cause: dns-failed
    rule: dns/failed
    match: 'Servname not supported'
    summary: 'The port that the program is given is not a number or a known service''s name.'
    remedy: 'Set the port to a number. If its variable is named like a Service (`NAME_PORT`), set it yourself, or set `enableServiceLinks: false`.'
    example: 'socket.gaierror: [Errno -8] Servname not supported for ai_socktype'
    nearMiss: 'socket.gaierror: [Errno -2] Name or service not known'
