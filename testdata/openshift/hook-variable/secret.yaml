apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Secret, metadata: {name: dbs, namespace: v-g}, data: {database-url: eA==}}
