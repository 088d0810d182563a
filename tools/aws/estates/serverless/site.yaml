home: us-east-2
replica: us-west-2
consumers: [enrich, bill]
routes:
  - { method: get, path: readings }
  - { method: post, path: readings }
