global:
  # A sale can be over in a minute.
  scrape_interval: 5s
  scrape_timeout: 5s
  evaluation_interval: 5s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: onrush
    # Compose gives a name one address for each replica.
    dns_sd_configs:
      - names: [gateway, coupon-service, queue-service, ranking-service, notification-service]
        type: A
        port: 9464
        refresh_interval: 5s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: program
