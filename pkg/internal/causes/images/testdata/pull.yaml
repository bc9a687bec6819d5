# Reading a runtime's message about a pull.
- name: no build for the platform
  waiting: [ErrImagePull, 'no matching manifest for linux/arm64/v8 in the manifest list entries']
  want: [cpu-mismatch high down]
- name: pull with no reason given
  waiting: [ImagePullBackOff]
  want: [image-pull-failed low down]
- name: an old pull error does not explain a crash
  exit: 3
  events: ['Failed: Failed to pull image "registry.example/shop:1": not found']
  want: [unknown low down]
- name: the registry says what the back-off does not
  waiting: [ImagePullBackOff]
  set: {images: {'registry.example/shop:1': {missing: true}}}
  want: [image-not-found high down]
- name: the newest answer of the registry counts
  waiting: [ImagePullBackOff, 'Back-off pulling image "registry.example/shop:1"']
  events:
  - '[30m] Failed: Failed to pull image "registry.example/shop:1": dial tcp 192.0.2.1:443: i/o timeout'
  - 'Failed: Failed to pull image "registry.example/shop:1": manifest unknown'
  want: [image-not-found high down]
- name: events alone, in which the pull succeeded at last
  noPod: true
  set: {pods: [{metadata: {name: web-5d9-abcde, namespace: shop}, partial: true}]}
  events:
  - 'Failed: Failed to pull image "registry.example/shop:1": dial tcp 192.0.2.1:443: i/o timeout'
  - 'Pulled: Successfully pulled image "registry.example/shop:1" in 2s'
  - 'BackOff: Back-off restarting failed container'
  want: [unknown low down]
