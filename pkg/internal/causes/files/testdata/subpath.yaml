# Mounts that are a folder where a file belongs.
- name: a subPath that names none of several keys
  pod: &mounted {spec: {volumes: [{name: conf, configMap: {name: conf}}]}}
  container: {volumeMounts: [{name: conf, mountPath: /etc/shop.yaml, subPath: shop.yaml}]}
  objects: [{kind: ConfigMap, metadata: {name: conf}, data: {first.yaml: a, second.yaml: b}}]
  exit: 1
  log: "fatal: read /etc/shop.yaml: is a directory"
  want: [file-missing medium down]
  says: [Set the mount's subPath to a key of ConfigMap conf]
  never: [commands]
- name: folder mounted on a file
  status: {state: {terminated: {reason: StartError, exitCode: 128, message: 'runc create failed: error mounting "/var/lib/kubelet/x" to rootfs at "/etc/app.conf": mount x: not a directory: unknown'}}}
  want: [volume-unavailable high down]
  says: [/etc/app.conf]
- name: a ConfigMap over a file, with no subPath
  pod: *mounted
  container: {volumeMounts: [{name: conf, mountPath: /etc/shop/routes.yaml}]}
  objects: &routes [{kind: ConfigMap, metadata: {name: conf}, data: {routes.yaml: a}}]
  status: &notADirectory {state: {terminated: {reason: StartError, exitCode: 128, message: 'runc create failed: unable to start container process: error during container init: error mounting "/var/lib/kubelet/pods/1/volumes/kubernetes.io~configmap/conf" to rootfs at "/etc/shop/routes.yaml": mount /var/lib/kubelet/pods/1/volumes/kubernetes.io~configmap/conf:/etc/shop/routes.yaml (via /proc/self/fd/6), flags: 0x5001: not a directory: unknown'}}}
  want: [volume-unavailable high down]
  says: ['"subPath":"routes.yaml"', '"trust": "ready"']
- name: a subPath that is not the only key
  pod: *mounted
  container: {volumeMounts: [{name: conf, mountPath: /etc/shop/routes.yaml, subPath: settings}]}
  objects: *routes
  status: *notADirectory
  want: [volume-unavailable high down]
  says: [names no key, '"subPath":"routes.yaml"', '"trust": "guess"']
