# One person with two sensors. world.py adds her accounts, and the address of the sensors.
tools:
  - name: rack_sensor
    description: Read the temperature and the humidity in the server rack.
    url: http://sensors.invalid/rack
    method: GET
    parameters: {type: object, properties: {}}
    tier: open
    reach: local
  - name: freezer_sensor
    description: Read the temperature in the freezer.
    url: http://sensors.invalid/freezer
    method: GET
    parameters: {type: object, properties: {}}
    tier: open
    reach: local
