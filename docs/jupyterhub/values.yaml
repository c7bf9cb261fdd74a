# Euchre Tutor on the Zero to JupyterHub Helm chart. Add the school's authenticator and HTTPS.
singleuser:
  image:
    name: REGISTRY/euchre-tutor # built from the Dockerfile beside this file
    tag: TAG
  defaultUrl: /voila/render/app.ipynb
  memory:
    guarantee: 400M
  # Progress is kept in the home folder. With `type: none` it would be lost at every stop.
  storage:
    type: dynamic
    capacity: 1Gi
  # The chart does not read jupyterhub_config.py, so the spawner's arguments are repeated here.
  cmd:
    - jupyterhub-singleuser
    - --ServerApp.root_dir=/opt/notebooks
    - --MappingKernelManager.cull_idle_timeout=300
    - --MappingKernelManager.cull_interval=60
    - --ServerApp.shutdown_no_activity_timeout=600
    - --MappingKernelManager.transport_encryption=required
    - --ServerApp.terminals_enabled=False
    - --LabApp.extension_manager=readonly
    - --MappingKernelManager.allowed_message_types=comm_open
    - --MappingKernelManager.allowed_message_types=comm_msg
    - --MappingKernelManager.allowed_message_types=comm_close
    - --MappingKernelManager.allowed_message_types=comm_info_request
    - --MappingKernelManager.allowed_message_types=kernel_info_request
