load_from:
  - python_module:
      module_name: kwsb_dagster.definitions
      location_name: kwsb
