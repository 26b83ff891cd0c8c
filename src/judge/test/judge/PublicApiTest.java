package judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The members of the documented types, which users' own tests compile against. */
class PublicApiTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "judge.Problem | withId all id memoryLimitMb validate solve generators mistakes size smaller caseOf generate isGenerated",
        "judge.Case | name input expected checker origin readAll accepts compare isSmall",
        "judge.Generator | name byTurns generate",
        "judge.Mistake | name explanation NO_ANSWER UNKNOWN forms answer isCaughtBy",
        "judge.Bundled | cases catches text"
      })
  void keepsDocumentedMembers(Class<?> type, String members) {
    Stream<String> names =
        Stream.concat(
            Stream.of(type.getFields()).map(Field::getName),
            Stream.of(type.getMethods()).map(Method::getName));
    assertThat(names).contains(members.split(" "));
  }
}
