- name: folder mounted on a file
  status: {state: {terminated: {reason: StartError, exitCode: 128, message: 'runc create failed: error mounting "/var/lib/kubelet/x" to rootfs at "/etc/app.conf": mount x: not a directory: unknown'}}}
  want: [volume-unavailable high down]
  says: [/etc/app.conf]
- name: a working directory that is absent
  waiting: [RunContainerError, 'runc create failed: unable to start container process: chdir to cwd ("/srv/shop") set in config.json failed: no such file or directory: unknown']
  want: [file-missing high down]
  says: [/srv/shop, workingDir]
- name: a user that the image lacks
  waiting: [CreateContainerError, 'Error response from daemon: unable to find user shop: no matching entries in passwd file']
  want: [security-context high down]
- name: a GPU driver that is not loaded
  waiting: [RunContainerError, 'error running hook #0: nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown']
  want: [host-limit high down]
- name: a device file that the node lacks
  waiting: [CreateContainerError, 'CDI device injection failed: failed to inject devices: failed to stat CDI host device "/dev/nvidia-uvm": no such file or directory']
  want: [host-limit high down]
- name: a vendor's name in a path is no fault of the node
  container: {command: [/opt/nvidia/start.sh]}
  waiting: [RunContainerError, 'unable to start container process: exec: "/opt/nvidia/start.sh": stat /opt/nvidia/start.sh: no such file or directory: unknown']
  want: [command-not-found high down]
- name: a runtime's error that a log signature knows
  waiting: [CreateContainerError, 'failed to create containerd container: open /var/lib/containerd/tmp/a: read-only file system']
  want: [fs-read-only medium down]
  says: [cannot be started]
- name: a runtime's error that is not known
  waiting: [RunContainerError, 'failed to create containerd task: ttrpc: closed']
  want: [unknown low down]
  says: ['ttrpc: closed', describe node worker]
- name: a start error before the run that crashed
  exit: 1
  events: ['[10m] Failed: Error: failed to create containerd task: no space left on device']
  want: [unknown low down]
