# Entries that open a list of an agent's settings wide. A switch in policies/agents.yml names one of these under `holds`.
wide:
  paths: [/, /*, /**, //, //**, "~", ~/, ~/*, ~/**, $HOME, "*", "**"]
  anything: ["*", "**", "*:*", "*.*", 0.0.0.0/0]
  # Whoever can reach Docker can mount the whole machine.
  sockets: ["*", "**", /var/run/docker.sock, /run/docker.sock]
  shells: ["*", "**", bash, sh, zsh, "bash *", "sh *", "bash:*", "sh:*"]

# Lines of an agent's ignore file that only keep bulk out of its index.
bulk:
  ["*.{log,map,lock,pyc,tmp,snap,svg,png,jpg,jpeg,gif,pdf,zip}", "*.min.*", "*-lock.*", .DS_Store, tmp, temp, log, logs]
