# Publishes the browser-only course from a fork. docs/classroom.md has the steps.
name: Publish the course

on:
  workflow_dispatch:
    inputs:
      teacher:
        description: Also publish the teacher's site, which shows every answer
        type: boolean
        default: false

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build the students' site
        run: python start.py run --no-default-groups tableodds site _site
      - name: Build the teacher's site
        if: inputs.teacher
        run: python start.py run --no-default-groups tableodds site _site/for-teachers --teacher
      - uses: actions/upload-pages-artifact@v5

  publish:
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
        uses: actions/deploy-pages@v5
