image: ""
resources:
  limits:
    memory: 16Mi
