image: ""
# token is needed to start, and currency to take an order.
token: t
currency: EUR
greeting: hello
targetPort: 8080
# migration is the script of a hook Job.
migration: "true"
