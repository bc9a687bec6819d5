# Frozen, like v1.yaml. It uses every signature field of the first release, and braces that are plain text.
apiVersion: why-crash/v1
kind: Rules
signatures:
  - id: acme/tenant-unset
    cause: env-missing
    rank: 7
    level: fatal
    confidence: medium
    match:
      - 'no value for {unset} in {path}'
      - 'tenant {subject} lacks [A-Z]{2,3}\b'
    with: [billing]
    unless: ['dry run']
    facts: {variable: TENANT}
    summary: '`{variable}` is not set[ for {subject}].'
    explanation: Billing fills its templates from variables.
    advice: ['Set `{variable}`.', Then start it again.]
    example: ['billing: no value for {unset} in /etc/billing/mail.txt', 'INFO billing: tenant east lacks VAT']
    nearMiss: ['billing: dry run: tenant east lacks VAT', 'shop: tenant east lacks VAT']
  - id: acme/ledger-closed
    cause: dependency-state
    rank: 4
    match: ['ledgerClosed', 'acme\.ledger\.Closed', 'cannot reach ledger-db']
    summary: The ledger is closed.
    example: ['ERROR ledgerClosed', 'ERROR acme.ledger.Closed', 'ERROR cannot reach ledger-db']
    nearMiss: 'ERROR ledgerOpen'
