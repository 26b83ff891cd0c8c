name: Set up Maven 3.10
description: A runner's own Maven may be older than the build accepts.
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ runner.temp }}
      run: |
        version=3.10.3
        mvn -B -ntp dependency:copy -Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin -DoutputDirectory=.
        tar -xzf apache-maven-$version-bin.tar.gz
        echo "$RUNNER_TEMP/apache-maven-$version/bin" >> "$GITHUB_PATH"
