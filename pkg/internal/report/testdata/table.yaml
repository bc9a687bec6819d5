result: failing
examined: {workloads: 12, pods: 40}
findings:
- {cause: env-missing, confidence: high, summary: "`POSTGRES_PASSWORD` is not set.", namespace: data, workload: {kind: StatefulSet, name: db}, pods: [db-0], impact: down, open: kubectl why-crash -n data sts/db}
- {cause: image-not-found, confidence: high, summary: "The registry has no tag `v1.2.30` of `example.com/shop/search`; the nearest is `v1.2.3`.", namespace: shop, workload: {kind: Deployment, name: search}, container: app, pods: [a, b], impact: rollout-stuck}
- {cause: dependency-unreachable, confidence: high, summary: "`db.data:5432` refuses connections.", namespace: shop, workload: {kind: Deployment, name: api}, pods: [a, b, c], impact: down, causedBy: {kind: StatefulSet, namespace: data, name: db}}
- {cause: dependency-unreachable, confidence: high, summary: "`api:80` refuses connections.", namespace: shop, workload: {kind: Deployment, name: web}, pods: [a], impact: degraded, causedBy: {kind: Deployment, namespace: shop, name: api}}
- {cause: unschedulable, confidence: high, summary: No node fits the pod., namespace: shop, workload: {kind: Job, name: report}, pods: [a], impact: down}
- {cause: oom-killed, confidence: high, summary: "It outgrew 32Mi | twice.", namespace: shop, workload: {kind: Deployment, name: search}, container: proxy, pods: [a], impact: recovered}
