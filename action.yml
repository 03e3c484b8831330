name: gridjudge
description: Grade or stress-test a solution to a grid shortest-path problem
inputs:
  problem:
    description: A built-in problem, or the path of a problem file
    required: true
  submission:
    description: A source file or an executable, or for grade a folder of them
    required: true
  command:
    description: grade or stress
    default: grade
  args:
    description: More flags, split at spaces, such as --for 60s --shard 1/4
    default: ""
runs:
  using: composite
  steps:
    - name: Build gridjudge
      shell: bash
      run: cargo install --quiet --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/gridjudge"
    # The inputs pass through variables, so that a file name is never read as shell code.
    - name: Run gridjudge
      shell: bash
      env:
        BIN: ${{ runner.temp }}/gridjudge/bin/gridjudge
        COMMAND: ${{ inputs.command }}
        PROBLEM: ${{ inputs.problem }}
        SUBMISSION: ${{ inputs.submission }}
        ARGS: ${{ inputs.args }}
      run: |
        read -r -a flags <<< "${ARGS//$'\n'/ }"
        "$BIN" "$COMMAND" "$PROBLEM" "$SUBMISSION" "${flags[@]}"
