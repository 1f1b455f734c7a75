apiVersion: 1
providers:
  - name: Onrush
    type: file
    options: { path: /etc/grafana/provisioning/dashboards }
