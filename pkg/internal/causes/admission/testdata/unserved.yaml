# A Service that a full quota has kept from being created.
- name: a workload is called by a name that no Service has
  container: {env: [{name: MAIL_ADDR, value: "mail:5000"}]}
  status: &ready {ready: true, state: {running: {}}}
  objects:
  - &mail {kind: Deployment, metadata: {name: mail}, status: {replicas: 1, readyReplicas: 1}}
  - &other {kind: Service, metadata: {name: other}}
  - &full {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {services: 1}}, status: {used: {services: 1}}}
  want: [create-denied medium down]
  says: ['Service `mail` does not exist', 'ResourceQuota `q` is used up']
- name: a full quota is no failure, nor is the address of something optional
  container: {env: [{name: ASSISTANT_ADDR, value: "assistant:80"}]}
  status: *ready
  objects: [*mail, *other, *full]
- name: Services that were not listed are not missing
  container: {env: [{name: MAIL_ADDR, value: "mail:5000"}]}
  status: *ready
  objects: [*mail, *full]
- name: a client that fails on the name
  exit: 1
  log: "fatal: dial tcp: lookup mail on 10.96.0.10:53: no such host"
  objects: [*other, *full]
  want: [dns-failed high down]
  says: ['ResourceQuota `q` is used up']
