# Fixes for the pod of a DeploymentConfig's lifecycle hook.
- name: a hook's own variable would win over the fix
  pod: &hookPod
    metadata:
      name: web-1-hook-pre
      ownerReferences: null
      labels: {openshift.io/deployer-pod-for.name: web-1, openshift.io/deployer-pod.type: hook-pre}
      annotations: {openshift.io/deployment-config.name: web}
    spec: {restartPolicy: Never}
    status: {phase: Failed}
  container: {env: [{name: API_URL}]}
  status: &failed {state: {terminated: {exitCode: 1}}}
  log: "error: environment variable API_URL is required"
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate, recreateParams: {pre: {failurePolicy: Abort, execNewPod: {containerName: app, command: [migrate], env: [{name: API_URL}]}}}}
      template: {spec: {containers: [{name: app, image: "registry.example/shop:1"}]}}
    status: {latestVersion: 1}
  want: [env-missing high down]
  says: [pre hook, spec.strategy.recreateParams.pre.execNewPod]
  never: [set env]
- name: a variable that the hook lacks is set on its container
  pod: *hookPod
  status: *failed
  log: "error: environment variable API_URL is required"
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec:
      strategy: {type: Recreate, recreateParams: {pre: {execNewPod: {containerName: app, command: [migrate]}}}}
      template: &template {spec: {containers: [{name: app, image: "registry.example/shop:1"}]}}
    status: {latestVersion: 1}
  want: [env-missing high down]
  says: [set env dc/web -c app, the application's pods get it too]
- name: the hook's own command is corrected in the hook
  pod: *hookPod
  container: {command: [pyhton, migrate.py]}
  status: {state: {terminated: {exitCode: 128, reason: StartError, message: 'exec: "pyhton": executable file not found in $PATH'}}}
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec: {strategy: {type: Recreate, recreateParams: {pre: {execNewPod: {containerName: app, command: [pyhton, migrate.py]}}}}, template: *template}
    status: {latestVersion: 1}
  want: [command-not-found high down]
  says: [execNewPod, '["python","migrate.py"]']
  never: [the application's pods get it too]
- name: so is the hook's own variable
  pod: *hookPod
  container: {env: &misspelt [{name: DB_HOST, value: postgress}]}
  status: *failed
  log: "fatal: dial tcp: lookup postgress on 10.96.0.10:53: no such host"
  objects:
  - {kind: Service, metadata: {name: postgres}}
  - kind: DeploymentConfig
    metadata: {name: web}
    spec: {strategy: {type: Recreate, recreateParams: {pre: {execNewPod: {containerName: app, command: [migrate], env: *misspelt}}}}, template: *template}
    status: {latestVersion: 1}
  want: [dns-failed high down]
  says: [execNewPod/env/0, '"value":"postgres"']
  never: [set env]
