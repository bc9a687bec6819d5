apiVersion: why-crash/v1
kind: Rules
fragments:
  ipv4: '\d+\.\d+\.\d+\.\d+'
