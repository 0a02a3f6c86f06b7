// Maven and Gradle, on one failing test. Their plugins and JUnit are Debian's, so they run offline.
import { newFolder } from '../support/repo.ts';
import { inCi, partly, withFlags } from './support.ts';

const testClass = (name, value) => ({
  [`src/test/java/${name}.java`]: `public class ${name} {\n  @org.junit.Test public void a() { org.junit.Assert.assertEquals(1, ${value}); }\n}\n`,
});
const tests = { ...testClass('ATest', '1 + 1'), ...testClass('BTest', '2 - 1') };

const plugin = (name, version, body = '') =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version>${body}</plugin>`;
const surefire = (body) => plugin('surefire', '2.22.3', body);
const pom = (body = '', profiles = '') => ({
  'pom.xml': `<project>
<modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
<properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
<build><plugins>${plugin('resources', '3.3.0')}${plugin('compiler', '3.10.1')}${surefire(body)}</plugins></build>
<profiles>${profiles}</profiles>
</project>\n`,
});
const configuration = (text) => `<configuration>${text}</configuration>`;
const execution = (id, text) => `<execution><id>${id}</id><goals><goal>test</goal></goals>${text}</execution>`;
const executions = (...all) => `<executions>${all.join('')}</executions>`;
const WITHOUT_A = configuration('<excludes><exclude>**/ATest.java</exclude></excludes>');
const ONLY_A = configuration('<includes><include>**/ATest.java</include></includes>');
const SKIPPING = '<properties><skipTests>true</skipTests></properties>';
const BY_DEFAULT = '<activation><activeByDefault>true</activeByDefault></activation>';
const profile = (text) => `<profile><id>quick</id>${text}</profile>`;

/** The JVM starts faster without its second compiler. */
const QUICK = 'export JAVA_TOOL_OPTIONS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";';
const MVN = `${QUICK} mvn -o -Dmaven.repo.local=/usr/share/maven-repo test`;
withFlags(
  MVN,
  { ...tests, ...pom() },
  '-fn, -DskipTests, --define skipTests, -DskipTests=false, -Dmaven.test.failure.ignore, -Bq -fae -T 2 --color never',
  '-Dtest=BTest',
);
inCi(
  MVN,
  { ...tests, ...pom() },
  {
    'flags in a file': { '.mvn/maven.config': '--fail-never\n' },
    'a profile that is on by default': pom('', profile(`${BY_DEFAULT}${SKIPPING}`)),
    'a profile that nothing asks for': pom('', profile(SKIPPING)),
    'a profile that is asked for': { ...pom('', profile(SKIPPING)), command: `${MVN} -Pquick` },
    'a profile that excludes': partly(
      pom('', profile(`${BY_DEFAULT}<build><plugins>${surefire(WITHOUT_A)}</plugins></build>`)),
    ),
    'an execution that excludes': partly(pom(executions(execution('default-test', WITHOUT_A)))),
    'another execution takes it': pom(executions(execution('default-test', WITHOUT_A), execution('slow', ONLY_A))),
    'an execution in no phase': pom(executions(execution('default-test', '<phase>none</phase>'))),
  },
);

const build = (text = '') => ({
  'build.gradle': `plugins { id 'java' }\ndependencies { testImplementation fileTree('/usr/share/java') { include 'junit4.jar', 'hamcrest.jar' } }\n${text}\n`,
});
// All runs share one daemon, which ends by itself.
const GRADLE = `${QUICK} gradle --offline -g ${newFolder()} test`;
const gradle = { ...tests, ...build(), 'gradle.properties': 'org.gradle.daemon.idletimeout=10000\n' };
withFlags(
  GRADLE,
  gradle,
  '-m, -x test, -x :test, --task-graph, --status, -qS --continue --console plain',
  '--tests BTest',
);
inCi(GRADLE, gradle, {
  'failures ignored': build('test { ignoreFailures = true }'),
  'never run': build("tasks.named('test') { onlyIf { false } }"),
  'a class excluded': partly(build("test { exclude '**/ATest*' }")),
  'more output': build("test { testLogging { events 'failed' } }"),
});
