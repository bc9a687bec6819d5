- name: the revision that lowered a limit, and not the newest
  revisions:
  - values: &ample {resources: {limits: {memory: 512Mi}}}
  - values: &tight {resources: {limits: {memory: 32Mi}}}
  - values: {<<: *tight, logLevel: debug}
  serving: 1
  want: 2 1 [resources.limits.memory]
  first: [helm -n shop rollback web 1", '"trust": "guess"', This also takes back value `logLevel`.]
  says: ['Helm revision 2 of `web` brought this 28 minutes ago: values key `resources.limits.memory`.',
    'value resources.limits.memory: 512Mi → 32Mi', --set-string resources.limits.memory=512Mi]
- name: a rollback that takes back nothing else is ready, and has the user's flags
  revisions: [{values: *ample}, {values: *tight}]
  serving: 1
  flags: [--context=prod, --as=ops, --kubeconfig=/k]
  want: 2 1 [resources.limits.memory]
  first: [helm --kube-context=prod --kube-as-user=ops --kubeconfig=/k -n shop rollback web 1, '"trust": "ready"', '" = 2']
- name: Helm has no flag for the user's cluster
  revisions: [{values: *ample}, {values: *tight}]
  serving: 1
  flags: [--cluster=prod]
  want: 2 1 [resources.limits.memory]
  first: [--server-side, set `resources.limits.memory` to `512Mi`]
  never: [rollback web]
- name: a failed revision is passed over, even once it is superseded
  revisions:
  - values: *ample
  - {values: {resources: {limits: {memory: 64Mi}}}, description: 'Upgrade "web" failed: timed out'}
  - {values: *tight, status: failed}
  want: 3 1 [resources.limits.memory]
  first: [rollback web 1, nothing records that it worked]
  says: [(failed)]
- name: an upgrade that is under way
  revisions: [{values: *ample, status: deployed}, {values: *tight, status: pending-upgrade}]
  serving: 1
  want: 2 1 [resources.limits.memory]
  first: ['"trust": "guess"', let it end first]
  says: [get values web --revision=2]
- name: an upgrade that never reached the workload
  revisions: [{values: *ample}, {values: *tight, status: deployed}, {values: {resources: {limits: {memory: 1Gi}}}, status: failed}]
  live: 2
  want: 2 1 [resources.limits.memory]
  first: ['" = 3']
  never: [--force-conflicts"]
- name: a rollback to a bad revision
  revisions: [{values: *tight}, {values: *ample}, {values: *tight, description: Rollback to 1}]
  serving: 2
  want: 3 2 [resources.limits.memory]
  says: [(a rollback to 1)]
- name: a revision with an even lower limit is no way out
  revisions: [{values: {resources: {limits: {memory: 16Mi}}}}, {values: *tight}]
  want: 0 0 [resources.limits.memory]
  first: [upgrade web, --version=1., --reuse-values, '"trust": "needs-input"']
- name: a new image needs more than the limit that never changed
  revisions: [{values: *tight}, {values: {<<: *tight, image: {tag: "2.0"}}, version: "1"}]
  serving: 1
  want: 2 1 [resources.limits.memory]
  says: [chart 1. → 1.1, 'value image.tag: empty → 2.0', It does not undo what the newer version did]
  never: ['ago: values key']
- name: a limit that was lowered by hand
  revisions: [{values: *ample}]
  drift: {containers: [{name: app, resources: {limits: {memory: 32Mi}}}]}
  serving: 1
  want: 0 1 []
  first: [rollback web 1 --force-conflicts]
  says: ['"drift": true']
- name: Helm does not remove a variable that was added by hand
  revisions: [{}]
  drift: {containers: [{name: app, env: [{name: THREADS, value: many}]}]}
  log: FATAL invalid value "many" for THREADS
  serving: 1
  want: 0 0 []
  first: [set env deploy/web -c app THREADS-]
  never: [rollback web]
- name: a crash with no known cause
  revisions: [{}, {values: {workers: 400}}]
  log: giving up
  serving: 1
  want: 2 1 [workers]
  first: [rollback web 1]
- name: a variable that was removed from a map
  revisions: [{values: {env: {MODE: fast}}}, {}]
  log: "KeyError: 'MODE'\nFATAL environment variable MODE is required"
  serving: 1
  want: 2 1 [env.MODE]
  first: [rollback web 1]
- name: secrets are masked, whatever their names
  revisions:
  - values: {<<: *ample, database: {password: first-passw0rd, url: "plain words one"}, env: {API_TOKEN: first-t0ken-value}, licence: AB12}
  - values: {<<: *tight, database: {password: second-passw0rd, url: "plain words two"}, env: {API_TOKEN: second-t0ken-value}, licence: CD34,
      partner: open-sesame}
  serving: 1
  want: 2 1 [resources.limits.memory]
  says: [value database.password changed, '"from": ""***""']
  never: [passw0rd, plain words, t0ken, AB12, CD34, sesame]
- name: Flux runs the release
  revisions: [{values: *ample}, {values: *tight}]
  labels: {helm.toolkit.fluxcd.io/name: web, helm.toolkit.fluxcd.io/namespace: shop}
  serving: 1
  want: 2 1 [resources.limits.memory]
  first: ['"trust": "guess"', under `spec.values` of Flux HelmRelease `web`]
  never: [helm -n]
- name: a revision that still serves beats one that was not seen to fail
  revisions: [{values: *ample}, {values: {resources: {limits: {memory: 64Mi}}}}, {values: *tight}]
  serving: 1
  want: 3 1 [resources.limits.memory]
  first: [rollback web 1, '"trust": "ready"']
- name: it does so with no known cause too
  revisions: [{}, {values: {workers: 300}}, {values: {workers: 400}}]
  log: giving up
  serving: 1
  want: 0 1 [workers]
  first: [rollback web 1]
- name: a revision whose deleted pod could not pull its image
  revisions: [{}, {values: {image: {tag: "1.1"}}}, {values: {image: {tag: "1.2"}}}]
  log: exec format error
  gone: 2
  want: 2 1 [image.tag]
  first: [rollback web 1]
- name: a variable that was emptied before the newest revision
  revisions: [{values: {env: {MODE: fast}}}, {values: {env: {MODE: ""}}}, {values: {env: {MODE: "", LOG: debug}}}]
  log: FATAL environment variable MODE is required
  serving: 1
  want: 2 1 [env.MODE]
  first: [rollback web 1]
  says: [as it was in Deployment revision 1]
- name: a value in the chart's ConfigMap is restored, and another variable is left
  revisions: [{}, {values: {logLevel: lound, env: {FEATURE: "on"}}}]
  withData: true
  log: FATAL invalid value "lound" for LOG_LEVEL
  serving: 1
  want: 2 1 [logLevel]
  says: [put LOG_LEVEL back as in Helm revision 1, --set-string logLevel=info, '"trust": "ready"']
  never: [FEATURE back]
- name: no revision is blamed for a value that none changed
  revisions: [{values: {logLevel: lound}}, {values: {logLevel: lound, env: {FEATURE: "on"}}}]
  withData: true
  log: FATAL invalid value "lound" for LOG_LEVEL
  serving: 1
  want: 0 0 [logLevel]
  never: [FEATURE back, rollback web]
- name: a value that is corrected at its key hides nothing
  revisions: [{values: {logLevel: ""}}]
  withData: true
  log: FATAL environment variable LOG_LEVEL is required
  want: 1 0 [logLevel]
  first: [upgrade web]
  notFirst: [no longer comes from]
  says: [no longer comes from]
