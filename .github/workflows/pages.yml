# Publishes the static site on GitHub Pages. NOT RUN: only actionlint has checked this file.
#
# In a fork: Settings > Pages > Source: GitHub Actions; then Actions > Pages > Run workflow.
# The repository variable NOMENY_SERVER, if set, names a server for games on several devices.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python scripts/site "$RUNNER_TEMP/site" --server "$SERVER" --download "$PROJECT"
        env:
          SERVER: ${{ vars.NOMENY_SERVER }}
          PROJECT: ${{ github.server_url }}/${{ github.repository }}#readme
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
