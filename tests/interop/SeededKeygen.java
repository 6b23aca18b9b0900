import java.util.HexFormat;
import java.util.Scanner;
import org.bouncycastle.pqc.crypto.falcon.FalconKeyGenerationParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconKeyPairGenerator;
import org.bouncycastle.pqc.crypto.falcon.FalconParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconPrivateKeyParameters;
import org.bouncycastle.util.test.FixedSecureRandom;

/** SeededKeygen DEGREE, as peers.sh describes. Bouncy Castle's keys lack their header bytes. */
public class SeededKeygen {
    public static void main(String[] arguments) {
        boolean small = arguments[0].equals("512");
        FalconParameters parameters = small ? FalconParameters.falcon_512 : FalconParameters.falcon_1024;
        String logDegree = small ? "9" : "a";
        HexFormat hex = HexFormat.of();
        for (Scanner input = new Scanner(System.in); input.hasNext();) {
            String seed = input.next();
            FixedSecureRandom random = new FixedSecureRandom(hex.parseHex(seed));
            long start = System.nanoTime();
            FalconKeyPairGenerator generator = new FalconKeyPairGenerator();
            generator.init(new FalconKeyGenerationParameters(random, parameters));
            FalconPrivateKeyParameters key = (FalconPrivateKeyParameters) generator.generateKeyPair().getPrivate();
            long microseconds = (System.nanoTime() - start) / 1000;
            System.out.println(seed + " 0" + logDegree + hex.formatHex(key.getPublicKey())
                + " 5" + logDegree + hex.formatHex(key.getEncoded()) + " " + microseconds);
        }
    }
}
