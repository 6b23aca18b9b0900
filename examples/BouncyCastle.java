import java.nio.file.Files;
import java.nio.file.Path;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.pqc.crypto.MessageSigner;
import org.bouncycastle.pqc.crypto.falcon.FalconKeyParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconSigner;
import org.bouncycastle.pqc.crypto.util.PrivateKeyFactory;
import org.bouncycastle.pqc.crypto.util.PublicKeyFactory;
import org.bouncycastle.pqc.legacy.hawk.HawkSigner;
import org.bouncycastle.util.io.pem.PemReader;

/** Signs or verifies a file with a Falcon or Hawk key in PEM: sign|verify KEY MESSAGE SIGNATURE. */
public class BouncyCastle {
    public static void main(String[] arguments) throws Exception {
        boolean signing = arguments[0].equals("sign");
        byte[] message = Files.readAllBytes(Path.of(arguments[2]));
        Path signature = Path.of(arguments[3]);

        byte[] der;
        try (PemReader reader = new PemReader(Files.newBufferedReader(Path.of(arguments[1])))) {
            der = reader.readPemObject().getContent();
        }
        AsymmetricKeyParameter key = signing ? PrivateKeyFactory.createKey(der) : PublicKeyFactory.createKey(der);
        MessageSigner signer = key instanceof FalconKeyParameters ? new FalconSigner() : new HawkSigner();
        signer.init(signing, key);

        if (signing) {
            Files.write(signature, signer.generateSignature(message));
        } else if (!signer.verifySignature(message, Files.readAllBytes(signature))) {
            System.err.println("wrong signature");
            System.exit(1);
        }
    }
}
