# NetworkPolicies between a pod and its peer.
- name: closed by a NetworkPolicy
  exit: 1
  log: &refused "fatal: dial tcp 10.96.0.9:5432: i/o timeout"
  objects:
  - &service {kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}}
  - &ready {kind: Pod, metadata: {name: db-0, labels: {app: db}}, spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  - {kind: NetworkPolicy, metadata: {name: only-api}, spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{from: [{podSelector: {matchLabels: {app: api}}}]}]}}
  want: [dependency-unreachable high down]
  says: ['NetworkPolicy `only-api` does not allow']
- name: one policy that allows is enough
  exit: 1
  log: *refused
  objects:
  - *service
  - *ready
  - {kind: NetworkPolicy, metadata: {name: deny}, spec: {podSelector: {}, policyTypes: [Ingress]}}
  - {kind: NetworkPolicy, metadata: {name: web}, spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{from: [{podSelector: {matchLabels: {app: web}}}], ports: [{port: 5432}]}]}}
  want: [dependency-unreachable high down]
  says: [has a ready pod now]
- name: an egress policy that forgets DNS
  exit: 1
  log: "fatal: dial tcp: lookup db on 10.96.0.10:53: read udp 10.244.0.7:41234->10.96.0.10:53: i/o timeout"
  objects:
  - *service
  - {kind: NetworkPolicy, metadata: {name: only-db}, spec: {podSelector: {}, policyTypes: [Egress], egress: [{ports: [{port: 5432}]}]}}
  want: [dns-failed high down]
  says: ['`only-db` does not allow DNS queries']
- name: a policy that admits another namespace only
  exit: 1
  log: *refused
  objects:
  - *service
  - *ready
  - {kind: Namespace, metadata: {name: shop, labels: {team: shop}}}
  - {kind: NetworkPolicy, metadata: {name: ops}, spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{from: [{namespaceSelector: {matchLabels: {team: ops}}}]}]}}
  want: [dependency-unreachable high down]
  says: ['`ops` does not allow']
- name: a policy for other pods
  exit: 1
  log: *refused
  objects: [*service, *ready, {kind: NetworkPolicy, metadata: {name: deny}, spec: {podSelector: {matchLabels: {app: cache}}, policyTypes: [Ingress, Egress]}}]
  want: [dependency-unreachable high down]
  never: [does not allow]
- name: an egress policy that allows only the pod's own namespace
  exit: 1
  log: &lookup "fatal: dial tcp: lookup db: i/o timeout"
  objects: [*service, &own {kind: NetworkPolicy, metadata: {name: own}, spec: {podSelector: {}, policyTypes: [Egress], egress: [{to: [{podSelector: {}}]}]}}]
  want: [dns-failed high down]
  says: ['`own` does not allow DNS queries', kube-system]
  never: [DNS server, DNS pods]
- name: an egress policy that allows DNS over TCP only
  exit: 1
  log: *lookup
  objects: [*service, {kind: NetworkPolicy, metadata: {name: tcp}, spec: {podSelector: {}, policyTypes: [Egress], egress: [{ports: [{port: 53, protocol: TCP}]}]}}]
  want: [dns-failed high down]
  says: ['`tcp` does not allow DNS queries']
- name: a second policy allows DNS
  exit: 1
  log: *lookup
  objects:
  - *service
  - *own
  - kind: NetworkPolicy
    metadata: {name: dns}
    spec:
      podSelector: {}
      policyTypes: [Egress]
      egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: openshift-dns}}}], ports: [{port: 5353, protocol: UDP}]}]
  want: [dns-failed high down]
  never: [does not allow]
- name: a DNS server that answers is not shut out
  exit: 1
  log: "fatal: dial tcp: lookup db on 10.96.0.10:53: no such host"
  objects: [*service, *own]
  want: [dns-failed high down]
  never: [does not allow]
