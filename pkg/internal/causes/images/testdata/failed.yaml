# Registries that cannot be reached or trusted.
- name: a number in the image's name is no status code
  container: {image: "registry.example/shop:401"}
  waiting: [ErrImagePull, 'failed to pull and unpack image "registry.example/shop:401": failed to do request: Head "https://registry.example/v2/shop/manifests/401": dial tcp 192.0.2.1:443: i/o timeout']
  want: [image-pull-failed high down]
  says: ['`registry.example` cannot be reached']
- name: rate limit
  waiting: [ErrImagePull, 'toomanyrequests: You have reached your unauthenticated pull rate limit']
  want: [image-pull-failed high down]
  says: [rate-limiting]
- name: a registry whose name holds telling words
  container: {image: "credentials.example/forbidden/rate-limit:1"}
  waiting: [ErrImagePull, 'initializing source docker://credentials.example/forbidden/rate-limit:1: pinging container registry credentials.example: Get "https://credentials.example/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority']
  want: [image-pull-failed high down]
  says: [is not trusted by the node]
- name: an error in unknown words is passed on
  waiting: [ErrImagePull, 'failed to pull and unpack image "registry.example/shop:1": failed to extract layer sha256:ab12: archive/tar: invalid tar header']
  want: [image-pull-failed high down]
  says: [invalid tar header]
