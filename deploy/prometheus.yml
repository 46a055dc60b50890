# Reads each worker of compose.yaml. With systemd, the target is 127.0.0.1:8001.
scrape_configs:
  - job_name: ohhell
    authorization:
      credentials_file: metrics_token # It holds OHHELL_METRICS_TOKEN, and lies beside this file.
    static_configs:
      - targets: ["worker1:8000", "worker2:8000"]
