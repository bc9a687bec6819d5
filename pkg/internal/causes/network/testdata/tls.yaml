# Certificates that the program refuses.
- name: an unknown authority is no fault of the network
  exit: 1
  log: 'fatal: Get "https://api.example.com/v1": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  want: [tls-invalid high down]
