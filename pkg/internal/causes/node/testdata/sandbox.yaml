# Sandboxes that a node cannot set up.
- name: no addresses
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: Failed to create pod sandbox: failed to setup network for sandbox "ab": plugin type="bridge" failed (add): failed to allocate for range 0: no IP addresses available in range set']
  want: [sandbox-failed high down]
  says: ['`bridge` has no IP address']
- name: a runtime that the node lacks
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "runsc" is configured']
  want: [sandbox-failed high down]
  says: ['no handler `runsc`']
- name: a node that is not ready for want of a network plugin is not lost
  waiting: [ContainerCreating]
  events: ['NetworkNotReady: network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized']
  objects: [{kind: Node, metadata: {name: worker}, status: {conditions: [{type: Ready, status: "False", message: container runtime network not ready}]}}]
  want: [sandbox-failed high down]
  says: [no network plugin yet]
- name: the sandbox failed once, and the image is what is wrong
  waiting: [ErrImagePull, manifest unknown]
  events: ['[30m] FailedCreatePodSandBox: Failed to create pod sandbox: plugin type="calico" failed (add): connection is unauthorized', 'Pulling: Pulling image "registry.example/shop:1"']
  want: [image-not-found high down]
- name: the pause image cannot be pulled
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: Failed to create pod sandbox: failed to get sandbox image "registry.example/pause:3.10": network is unreachable']
  want: [sandbox-failed high down]
  says: [pause image]
  never: [network plugin]
- name: a sandbox that keeps dying
  exit: 0
  events: ['[16s x9] Killing: Stopping container app', '[14s x9] SandboxChanged: Pod sandbox changed, it will be killed and re-created.']
  want: [sandbox-failed medium down]
  says: [SystemdCgroup]
- name: one new sandbox does not explain a loop
  exit: 0
  events: ['[16s] Killing: Stopping container app', '[14s] SandboxChanged: Pod sandbox changed, it will be killed and re-created.']
  want: [exits-immediately high down]
- name: a DRA driver that is not on the node
  waiting: [ContainerCreating]
  events: ['FailedPrepareDynamicResources: Failed to prepare dynamic resources: prepare dynamic resources: DRA driver gpu.example is not registered']
  want: [sandbox-failed high down]
  says: ['`gpu.example` is not registered', kubelet plugin]
- name: a DRA driver that fails
  waiting: [ContainerCreating]
  events: ['FailedPrepareDynamicResources: Failed to prepare dynamic resources: NodePrepareResources failed for ResourceClaim gpu: the device is busy']
  want: [sandbox-failed high down]
  says: [the device is busy, Read the log]
- name: the runtime is down
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: Failed to create pod sandbox: dial unix /var/run/crio/crio.sock: connect: connection refused']
  want: [node-lost high down]
  says: ['runtime on node `worker` is down']
- name: no room for the pause image
  waiting: [ContainerCreating]
  events: ["FailedCreatePodSandBox: Failed to create pod sandbox: failed to get sandbox image: write /var/lib/containerd/a: no space left on device"]
  want: [sandbox-failed high down]
  says: ["Free space"]
- name: no resolver file
  waiting: [ContainerCreating]
  events: ["FailedCreatePodSandBox: Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory"]
  want: [sandbox-failed high down]
  says: ["resolvConf"]
- name: an earlier attempt hangs
  waiting: [ContainerCreating]
  events: ["FailedCreatePodSandBox: Failed to create pod sandbox: name \"web_shop_1\" is reserved for \"ab\""]
  want: [sandbox-failed high down]
  says: ["earlier attempt"]
- name: old CNI binaries
  waiting: [ContainerCreating]
  events: ["FailedCreatePodSandBox: Failed to create pod sandbox: incompatible CNI versions; config is \"1.0.0\""]
  want: [sandbox-failed high down]
  says: ["cniVersion"]
- name: no parent interface
  waiting: [ContainerCreating]
  events: ["FailedCreatePodSandBox: Failed to create pod sandbox: plugin type=\"multus\" failed (add): Link not found"]
  want: [sandbox-failed high down]
  says: ["lacks an interface"]
- name: a right is not a token
  waiting: [ContainerCreating]
  events: ["FailedCreatePodSandBox: Failed to create pod sandbox: calico: connection is unauthorized: pods \"web\" is forbidden: User \"cni\" cannot get resource"]
  want: [sandbox-failed high down]
  says: ["ClusterRole"]
- name: a pod's name is not the plugin
  waiting: [ContainerCreating]
  events: ["FailedCreatePodSandBox: Failed to create pod sandbox: failed to create a sandbox for pod \"cilium-x\": operation timeout"]
  want: [sandbox-failed high down]
  says: ["sandbox: failed to create"]
- name: the plugin that Multus calls fails
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_web_shop_1_0(ab): error adding pod shop_web to CNI network "multus-cni-network": plugin type="multus-shim" name="multus-cni-network" failed (add): CmdAdd (shim): CNI request failed with status 400: ''[shop/web/1:ovn-kubernetes]: error adding container to network "ovn-kubernetes": CNI request failed with status 400: failed to get pod annotation: timed out waiting for annotations: context deadline exceeded''']
  want: [sandbox-failed high down]
  says: ['`ovn-kubernetes` fails']
- name: Multus waits for the default network
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: Failed to create pod sandbox: plugin type="multus" name="multus-cni-network" failed (add): Multus: [shop/web/1]: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf. pollimmediate error: timed out waiting for the condition']
  want: [sandbox-failed high down]
  says: ['`ovn-kubernetes` fails']
