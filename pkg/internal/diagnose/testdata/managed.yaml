# Workloads that Argo CD, Flux or an operator makes.
- name: Argo CD heals by itself
  log: &log FATAL environment variable MODE is required
  exit: 1
  objects:
  - &tracked
    kind: Deployment
    metadata: {name: web, annotations: {argocd.argoproj.io/tracking-id: "store:apps/Deployment:shop/web"}}
    spec: &spec {template: {spec: {containers: [{name: app, image: "registry.example/shop:1"}]}}}
  - kind: Application
    metadata: {name: store}
    spec:
      source: &source {repoURL: "https://ci:t0p-s3cret@git.example/shop.git?token=abc", path: apps/web, targetRevision: main}
      syncPolicy: {automated: {selfHeal: true}}
  want: &missing [env-missing high down]
  says: ['Argo CD Application `store` deploys it from `apps/web` in `https://git.example/shop.git` at `main`.', '"reverts": true', '"yaml"']
  never: [set env, t0p-s3cret, token=]
- name: Argo CD syncs only when Git changes
  log: *log
  exit: 1
  objects: [*tracked, {kind: Application, metadata: {name: store}, spec: {sources: [*source], syncPolicy: {automated: {prune: true}}}}]
  want: *missing
  says: [set env, leaves the change alone for now, '"reverts": false', apps/web]
- name: an Application that was not read
  log: *log
  exit: 1
  objects: [*tracked]
  want: *missing
  says: [set env, may revert the change at once]
  never: ['"reverts"']
  asks: [Application]
- name: the instance label counts if the Application has the workload
  log: *log
  exit: 1
  objects:
  - &labelled {kind: Deployment, metadata: {name: web, labels: {app.kubernetes.io/instance: store}}, spec: *spec}
  - {kind: Application, metadata: {name: store}, spec: {source: *source}, status: {resources: [{kind: Deployment, namespace: shop, name: web}]}}
  want: *missing
  says: [Argo CD Application `store`]
- name: and else it does not
  log: *log
  exit: 1
  objects: [*labelled, {kind: Application, metadata: {name: store}, spec: {source: *source}}]
  want: *missing
  never: [Argo, '"yaml"']
- name: a Kustomization
  log: *log
  exit: 1
  objects:
  - &kustomized {kind: Deployment, metadata: {name: web, labels: {kustomize.toolkit.fluxcd.io/name: apps}}, spec: *spec}
  - kind: Kustomization
    metadata: {name: apps}
    spec: {path: ./prod, sourceRef: {kind: GitRepository, name: fleet}}
    status: {lastAttemptedRevision: "main@sha1:0123456789abcdef0123456789abcdef01234567"}
  - {kind: GitRepository, metadata: {name: fleet}, spec: {url: "ssh://git@git.example/fleet"}}
  want: *missing
  says: ['Flux Kustomization `apps` deploys it from `./prod` in `ssh://git.example/fleet` at `main@sha1:01234567`.']
  never: [set env]
- name: a suspended Kustomization
  log: *log
  exit: 1
  objects: [*kustomized, {kind: Kustomization, metadata: {name: apps}, spec: {suspend: true}}]
  want: *missing
  says: [set env, '"reverts": false']
- name: a HelmRelease that corrects drift
  log: *log
  exit: 1
  objects:
  - {kind: Deployment, metadata: {name: web, labels: {helm.toolkit.fluxcd.io/name: web}, annotations: {meta.helm.sh/release-name: web}}, spec: *spec}
  - {kind: HelmRelease, metadata: {name: web}, spec: {driftDetection: {mode: enabled}, chart: {spec: {chart: shop}}, values: {key: t0p-s3cret}}}
  want: *missing
  says: [deploys it from chart `shop`, reverts a change to the live workload]
  never: [set env, helm -n]
  asks: [HelmHistory]
- name: an operator's workload
  log: *log
  exit: 1
  objects:
  - kind: Deployment
    metadata: {name: web, ownerReferences: &shop [{apiVersion: shops.example/v1, kind: Shop, name: main, controller: true}]}
    spec: *spec
  want: *missing
  says: [An operator makes it from Shop `main`., oc -n shop edit shop.shops.example/main, '"yaml"']
  never: [set env, oc -n shop patch]
- name: an operator's ConfigMap
  container: {env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}]}
  waiting: [CreateContainerConfigError, couldn't find key mode in ConfigMap shop/settings]
  objects: [{kind: ConfigMap, metadata: {name: settings, ownerReferences: *shop}, data: {colour: red}}]
  want: [config-ref-missing high down]
  says: [Shop `main` writes configmap/settings]
  never: [patch configmap]
- name: a release that was not read still gets its next upgrade
  log: *log
  exit: 1
  objects: [{kind: Deployment, metadata: {name: web, annotations: {meta.helm.sh/release-name: store}}, spec: *spec}]
  want: *missing
  says: [--field-manager=helm, '"name": "store"']
  asks: [HelmHistory]
