# How Pleat's JVM is found, trained and started. Both bin/pleat and a checkout's ./pleat read this.

fail() {
  printf 'pleat: %s\n' "$1" >&2
  exit 2
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
needs_jdk="Install a JDK, 17 or later, and put it on the PATH or set JAVA_HOME."
command -v "$java" >/dev/null || fail "cannot find $java. $needs_jdk"

# The JVM decodes arguments and file names by the locale, and ASCII would lose letters.
case $(locale charmap 2>/dev/null) in
  '' | ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
esac

# The JVM's own messages go to standard output unless told otherwise. An archive that does not fit
# this JVM is ignored in silence. A search keeps what it makes, so old objects get most of the heap.
jvm_options='-XX:+UseParallelGC -XX:NewRatio=4 -XX:-UsePerfData -Dfile.encoding=UTF-8
  -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning,cds*=off:stderr'

# The optimising compiler competes with the work for the cores. So it waits for code that is ten
# times as hot as usual, and calls what it has already compiled instead of compiling it again inline.
jvm_options="$jvm_options -XX:InlineSmallCode=500
  -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
  -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"

# train CLASSPATH ARCHIVE EXAMPLES runs the usual commands, whose classes later runs map from the
# archive instead of loading them. It is dumped from a list, since an archive made at exit leaves
# out Eclipse UML2's old classes.
train() (
  set -f
  draft=$2.$$
  trap 'rm -f "$draft" "$draft.list"' EXIT
  "$java" $jvm_options -XX:DumpLoadedClassList="$draft.list" -cp "$1" dev.pleat.cli.Training "$3" &&
    "$java" $jvm_options -Xshare:dump -XX:SharedClassListFile="$draft.list" \
      -XX:SharedArchiveFile="$draft" -cp "$1" &&
    mv -f "$draft" "$2"
)

# start CLASSPATH ARCHIVE ARGUMENT...
start() {
  classes=$1
  shared=$2
  shift 2
  # These are usually over before the optimising compiler has paid for itself.
  case "$* " in
    *' --feasible '*) ;;
    'count '* | 'init '* | 'completion '*) jvm_options="$jvm_options -XX:TieredStopAtLevel=1" ;;
  esac
  # Threads that run the same warm code would contend for its call counters.
  if [ "${1-}" = generate ]; then
    jvm_options="$jvm_options -XX:+UnlockDiagnosticVMOptions -XX:-C1ProfileCalls -XX:-C1ProfileInlinedCalls"
  fi
  # An exploration is hot in many small places, which are best compiled soon and one by one.
  if [ "${1-}" = explore ]; then
    jvm_options="$jvm_options -XX:FreqInlineSize=100
      -XX:Tier4InvocationThreshold=15000 -XX:Tier4MinInvocationThreshold=2000
      -XX:Tier4CompileThreshold=45000 -XX:Tier4BackEdgeThreshold=120000"
  fi
  # Failures are told apart by where they were thrown, which hot code would no longer record.
  case ${1-} in run | explore) jvm_options="$jvm_options -XX:-OmitStackTraceInFastThrow" ;; esac
  if [ -t 2 ] && [ "${TERM-}" != dumb ]; then jvm_options="$jvm_options -Dpleat.terminal=true"; fi
  set -f
  exec "$java" $jvm_options -XX:SharedArchiveFile="$shared" ${PLEAT_OPTS-} -cp "$classes" \
    dev.pleat.cli.Main "$@"
}
