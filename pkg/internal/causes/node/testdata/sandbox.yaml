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
  says: [network plugin's own pod]
- name: the sandbox failed once, and the image is what is wrong
  waiting: [ErrImagePull, manifest unknown]
  events: ['[30m] FailedCreatePodSandBox: Failed to create pod sandbox: plugin type="calico" failed (add): connection is unauthorized', 'Pulling: Pulling image "registry.example/shop:1"']
  want: [image-not-found high down]
