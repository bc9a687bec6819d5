# Finding the host in the container's variables, when the log names none.
- name: the log names no host, and one variable names no Service
  container: {env: [{name: CACHE_HOST, value: cahce}, {name: DB_HOST, value: db}]}
  exit: 1
  log: "socket.gaierror: [Errno -2] Name or service not known"
  objects: [&service {kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}}, {kind: Service, metadata: {name: cache}}]
  want: [dns-failed high down]
  says: [CACHE_HOST=cache]
- name: one variable names a Service with the refused port
  container: {env: [{name: DB_HOST, value: db}, {name: DB_PORT, value: "5432"}, {name: PUBLIC_URL, value: "https://shop.example.com/"}]}
  exit: 1
  log: &noHost "ConnectionRefusedError: [Errno 111] Connection refused"
  objects: [*service, {kind: Pod, metadata: {name: db-0, labels: {app: db}}, spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}]
  want: [dependency-unreachable high down]
  says: ['variables point at `db`']
- name: two variables name Services, so neither is blamed
  container: {env: [{name: DB_HOST, value: db}, {name: CACHE_HOST, value: cache}]}
  exit: 1
  log: *noHost
  objects: [*service, {kind: Service, metadata: {name: cache}}]
  want: [dependency-unreachable high down]
  never: [variables point at]
- name: the only address is localhost, in a variable named after a Service
  container: {env: [{name: DB_HOST, value: localhost}]}
  exit: 1
  log: *noHost
  objects: [*service]
  want: [dependency-unreachable high down]
  says: [DB_HOST=db]
