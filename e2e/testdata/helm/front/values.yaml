image: busybox
service:
  targetPort: 8080
