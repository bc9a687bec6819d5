- {name: a limit that is set, chart: starter, asSubchart: same, values: {resources: {limits: {memory: 64Mi}}},
   container: {resources: {limits: {memory: 256Mi}}}, want: ['resources.limits.memory="256Mi"']}
- {name: a quantity in another spelling, chart: starter, values: {resources: {requests: {cpu: 0.5, memory: 2048Mi}}},
   container: {resources: {requests: {cpu: 100m, memory: 1Gi}}}, want: ['resources.requests.cpu="100m"', 'resources.requests.memory="1Gi"']}
- {name: a limit that is not set, chart: starter, asSubchart: same,
   container: {resources: {limits: {memory: 256Mi}}}, want: ['resources.limits.memory="256Mi"']}
- {name: a sidecar's limit, chart: starter, asSubchart: same, values: {metrics: {enabled: true}, resources: {limits: {memory: 64Mi}}},
   pod: {containers: [{name: metrics, resources: {limits: {memory: 128Mi}}}]}, want: ['metrics.resources.limits.memory="128Mi"']}
- {name: a container that no value reaches, chart: starter, asSubchart: none,
   pod: {containers: [{name: proxy, resources: {limits: {memory: 128Mi}}}]}}
- {name: nor does a block of the main container, chart: starter, asSubchart: none, values: {resources: {requests: {cpu: 1}}},
   pod: {containers: [{name: proxy, resources: {limits: {memory: 128Mi}}}]}}
- {name: a tag, chart: starter, asSubchart: same, values: {image: {tag: "2.1"}},
   container: {image: "registry.example/shop:2.0"}, want: ['image.tag="2.0"']}
- {name: a tag that the chart's version gives, chart: starter, asSubchart: same,
   container: {image: "registry.example/shop:2.0"}, want: ['image.tag="2.0"']}
- {name: a repository and a tag, chart: starter, values: {image: {tag: v2}}, container: {image: "mirror.example:5000/shop:v1"},
   want: ['image.repository="mirror.example:5000/shop"', 'image.tag="v1"']}
- {name: an image that is spelled out, chart: starter, asSubchart: none, pod: {containers: [{name: proxy, image: "registry.example/proxy:1.1"}]}}
- {name: a variable in a helper, chart: starter, asSubchart: same, container: {env: [{name: WORKERS, value: "2"}]}, want: [workers=2]}
- {name: part of a variable, chart: starter, container: {env: [{name: DB_ADDRESS, value: "orders-db:5433"}]}, want: [database.port=5433]}
- {name: two parts of a variable, chart: starter, container: {env: [{name: DB_ADDRESS, value: "db:5433"}]}}
- {name: a variable that is spelled out, chart: starter, asSubchart: none, container: {env: [{name: REGION, value: south}]}}
- {name: a variable from the ConfigMap, chart: starter, asSubchart: same,
   container: {env: [{name: LOG_LEVEL, value: warn}]}, want: ['logLevel="warn"']}
- {name: a variable in a map, chart: starter, asSubchart: same, values: {env: {A: same, B: same}},
   container: {env: [{name: B, value: other}]}, want: ['env.B="other"']}
- {name: a new variable in a map, chart: starter, container: {env: [{name: log.format, value: json}]}, want: ['env.log\.format="json"']}
- {name: a variable less in a map, chart: starter, values: {env: {A: x, B: z}}, container: {env: [{name: B, $patch: delete}]}, want: [env.B=]}
- {name: a map cannot refer to a Secret, chart: starter, container: {env: [{name: KEY, valueFrom: {secretKeyRef: {name: s, key: k}}}]}}
- {name: a value for the chart's Secret, chart: starter, container: {env: [{name: DB_PASSWORD, value: x}]}}
- {name: one key behind two fields, chart: starter, want: [port=9090],
   container: {args: [serve, --port=9090], readinessProbe: {httpGet: {port: 9090}}}}
- {name: one key behind two fields that are to differ, chart: starter,
   container: {args: [serve, --port=9090], readinessProbe: {httpGet: {port: 9091}}}}
- {name: a path that is spelled out, chart: starter, asSubchart: none, container: {readinessProbe: {httpGet: {path: /}}}}
- {name: a probe's block, chart: starter, asSubchart: same, container: {livenessProbe: {timeoutSeconds: 5, httpGet: {path: /live}}},
   want: ['livenessProbe.httpGet.path="/live"', livenessProbe.timeoutSeconds=5]}
- {name: a probe that the chart lacks, chart: starter, asSubchart: none, container: {startupProbe: {failureThreshold: 30, periodSeconds: 5}}}
- {name: the pod's security context, chart: starter, asSubchart: same, pod: {securityContext: {fsGroup: 1000}}, want: [podSecurityContext.fsGroup=1000]}
- {name: a node selector less, chart: starter, asSubchart: same, values: {nodeSelector: {disk: ssd, zone: a}},
   pod: {nodeSelector: {disk: null}}, want: [nodeSelector.disk=]}
- {name: a first toleration, chart: starter, asSubchart: same, pod: {tolerations: [{key: gpu, operator: Exists}]},
   want: ['tolerations=[{"key":"gpu","operator":"Exists"}]']}
- {name: a volume beside the chart's own, chart: starter, asSubchart: same,
   pod: {$setElementOrder/volumes: [{name: tmp}, {name: cache}], volumes: [{name: cache, emptyDir: {}}]},
   want: ['volumes=[{"emptyDir":{},"name":"cache"}]']}
- {name: a name in a volume, chart: starter, values: {volumes: [{name: conf, configMap: {name: setings}}]},
   pod: {volumes: [{name: conf, configMap: {name: settings}}]}, want: ['volumes[0].configMap.name="settings"']}

- {name: an image from a library's helper, chart: vendor, asSubchart: same,
   container: {image: "registry.example/vendor/store:7.1.0"}, want: ['image.tag="7.1.0"']}
- {name: a preset is replaced whole, chart: vendor, asSubchart: same, container: {resources: {limits: {memory: 512Mi}}},
   want: ['primary.resources={"limits":{"cpu":"150m","memory":"512Mi"},"requests":{"memory":"128Mi"}}']}
- {name: the component's own probe, chart: vendor, asSubchart: same,
   container: {livenessProbe: {initialDelaySeconds: 60}}, want: [primary.livenessProbe.initialDelaySeconds=60]}
- {name: a probe that is switched off, chart: vendor, asSubchart: none, container: {startupProbe: {failureThreshold: 30}}}
- {name: a variable with a key of its own, chart: vendor, container: {env: [{name: STORE_DATABASE, value: shop}]}, want: ['auth.database="shop"']}
- {name: a first extra variable, chart: vendor, asSubchart: same, container: {env: [{name: MODE, value: fast}]},
   want: ['primary.extraEnvVars=[{"name":"MODE","value":"fast"}]']}
- {name: one more extra variable, chart: vendor, asSubchart: same, values: {primary: {extraEnvVars: [{name: A, value: a}]}},
   container: {env: [{name: KEY, valueFrom: {secretKeyRef: {name: s, key: k}}}]},
   want: ['primary.extraEnvVars[1]={"name":"KEY","valueFrom":{"secretKeyRef":{"key":"k","name":"s"}}}']}
- {name: an extra variable beside a secret one, chart: vendor, asSubchart: same,
   values: {primary: {extraEnvVars: [{name: API_TOKEN, value: s3cr3t-t0ken}, {name: MODE, value: slow}]}},
   container: {env: [{name: MODE, value: fast}]}, want: ['primary.extraEnvVars[1].value="fast"']}
- {name: the name of a Secret, chart: vendor, container: {env: [{name: STORE_PASSWORD, valueFrom: {secretKeyRef: {name: store-login}}}]},
   want: ['auth.existingSecret="store-login"']}
- {name: a command replaces the chart's, chart: vendor, asSubchart: same, container: {command: [/start, --safe]},
   want: ['primary.command=["/start","--safe"]']}
