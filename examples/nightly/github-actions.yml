# Copy to .github/workflows/ in a repository that has portjudge among its npm dependencies.
name: portjudge nightly

on:
  schedule:
    - cron: '30 2 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency: portjudge-nightly

jobs:
  nightly:
    runs-on: ubuntu-24.04
    timeout-minutes: 330
    env:
      PORTJUDGE: node_modules/.bin/portjudge
      PORTJUDGE_HOME: ${{ github.workspace }}/.portjudge
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci

      # A cache entry cannot change, so each job restores the newest and saves one of its own.
      - name: Restore the oracle's outputs and the earlier nights
        uses: actions/cache/restore@v4
        with:
          path: |
            .portjudge/cache
            nightly
          key: portjudge-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: portjudge-

      - name: Run and compare
        timeout-minutes: 300
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          MODEL: ${{ vars.PORTJUDGE_MODEL }}
        run: |
          NIGHT=$(date -u +%Y-%m-%dT%H%M) sh node_modules/portjudge/examples/nightly/nightly.sh nightly \
            py2js --sample 200 --seed 1 --agent bash --model "$MODEL"

      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: |
          for file in nightly/reports/compare.md nightly/reports/summary.md; do
            if [ -f "$file" ]; then cat "$file" && echo; fi
          done >>"$GITHUB_STEP_SUMMARY"

      - name: Keep the JUnit file and the page, both without hidden cases
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: portjudge-reports
          path: nightly/reports

      - name: Save the oracle's outputs and the nights
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: |
            .portjudge/cache
            nightly
          key: portjudge-${{ github.run_id }}-${{ github.run_attempt }}
