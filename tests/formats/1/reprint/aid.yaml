format: 1
elements:
  - table: {box: safe, rows: "{{ table }}", size: 9pt}
