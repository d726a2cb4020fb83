package dev.bellows.agent.internal.table;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.spark.rpc.RpcEndpointRef;

/**
 * What an executor tells the driver: its counts since it last did.
 *
 * @param sender where the driver can ask for more
 */
record SentCounts(String executorId, RpcEndpointRef sender, Map<LineKey, Totals> figures) {
  Object[] pack() {
    Object[][] packed =
        figures.entrySet().stream()
            .map(line -> new Object[] {line.getKey().pack(), line.getValue().pack()})
            .toArray(Object[][]::new);
    return new Object[] {executorId, sender, packed};
  }

  static SentCounts unpack(Object[] message) {
    Map<LineKey, Totals> figures = new LinkedHashMap<>();
    for (Object[] line : (Object[][]) message[2]) {
      figures.put(LineKey.unpack((String[]) line[0]), Totals.unpack((Long[]) line[1]));
    }
    return new SentCounts((String) message[0], (RpcEndpointRef) message[1], figures);
  }
}
