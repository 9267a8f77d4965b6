ice-knife:
  name: Ice Knife
  level: 1
  school: conjuration
  range: 60
  components: SM
  materials: water or ice, a little of either
  text: A shard of ice.
  activities: [{target: {who: creatures}, do: [ruling]}]
