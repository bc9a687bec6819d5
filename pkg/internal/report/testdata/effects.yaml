result: failing
examined: {workloads: 20, pods: 40}
findings:
- {cause: node-lost, confidence: high, summary: "The kubelet on node `a` has stopped reporting.", workload: {kind: Node, name: a}, impact: down, advice: [Check the machine.]}
- {cause: stuck-terminating, confidence: high, summary: The pod is stuck terminating., namespace: shop, workload: {kind: StatefulSet, name: db}, pods: [db-0], impact: down, causedBy: &node {kind: Node, name: a}}
- {cause: dependency-unreachable, confidence: high, summary: "`db:5432` refuses connections.", namespace: shop, workload: {kind: Deployment, name: api}, pods: [a], impact: down, causedBy: {kind: StatefulSet, namespace: shop, name: db}}
- {cause: node-lost, confidence: high, summary: The pod is out of reach., namespace: shop, workload: {kind: Deployment, name: web-0}, pods: [a], totalPods: 2, impact: degraded, causedBy: *node}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-1}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-2}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-3}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-4}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-5}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-6}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-7}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-8}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-9}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-10}}
- {cause: node-lost, namespace: shop, causedBy: *node, workload: {kind: Deployment, name: web-11}}
