"""What every study uses: effort, sampling, stored parts, results, wording and chart style."""
