format: 1
slug: fire-check
title: Fire safety check
documents: [fire-rules]
pass_mark: 1
max_attempts: 2
audit_share: 0
nodes:
  - id: gathering
    type: strict
    ask: Where does everyone gather when the alarm sounds?
    fields:
      place: {type: term, expect: [canal footbridge, footbridge]}
    source: Everyone gathers at the canal footbridge.
  - id: charging
    type: strict
    ask: How long may an e-bike battery stay on the charger?
    fields:
      limit: {type: number, unit: hour, expect: 6}
    source: may stay on the charger for at most 6 hours
